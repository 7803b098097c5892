"""Why a call or a cell did not finish."""

import errno
import socket
import traceback
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from types import CodeType
from typing import Any

from .source_locations import Place, cut_to_size, is_students, line_above, place_at
from .wording import tr, translatable

_REFUSALS = (errno.EPERM, errno.EACCES, errno.ENOSYS, errno.EAGAIN, errno.EROFS, errno.EMFILE)


class Kind(StrEnum):
    # An exception:
    RAISED = "raised"
    SYNTAX = "syntax"
    UNDEFINED = "undefined"
    ASSERTION = "assertion"
    WARNING = "warning"  # that a setting turned into an error
    NO_PACKAGE = "no_package"
    NO_FILE = "no_file"
    NO_MEMORY = "no_memory"
    REFUSED = "refused"  # by the operating system
    # The grader stopped it, or its process ended:
    TIME = "time"
    TIME_IN_SERIES = "time_in_series"  # of work that was meant for several cores
    CUT_SHORT = "cut_short"
    ENDLESS = "endless"  # its subject lists the names in the loop's condition
    NOTEBOOK_TIME = "notebook_time"
    MEMORY = "memory"
    DISK = "disk"
    PROCESSES = "processes"
    CRASH = "crash"
    KILLED = "killed"  # by the machine, or by something that the code started
    NONSENSE = "nonsense"


_LIMITS = {
    Kind.TIME: translatable("The code ran out of time (the limit is {subject} s)."),
    Kind.CUT_SHORT: translatable(
        "The code was stopped inside `{subject}`, which had already run out of time or memory."
    ),
    Kind.ENDLESS: translatable("The code was stopped in a loop whose condition stays true."),
    Kind.NOTEBOOK_TIME: translatable(
        "The code was not run, because the notebook had used all its time ({subject} s)."
    ),
    Kind.MEMORY: translatable("The code ran out of memory (the limit is {subject} MB)."),
    Kind.DISK: translatable("The code wrote more than {subject} MB, or too many files."),
    Kind.PROCESSES: translatable("The code started more than {subject} processes and threads."),
}
_LIMITS[Kind.TIME_IN_SERIES] = _LIMITS[Kind.TIME]
_STOPS = _LIMITS | {
    Kind.CRASH: translatable("The code ended the Python process ({subject})."),
    Kind.KILLED: translatable("The Python process was killed while this code ran."),
    Kind.NONSENSE: translatable(
        "The code sent the grader a reply that is too large or makes no sense."
    ),
}


@dataclass(frozen=True)
class Failure:
    kind: Kind
    subject: str = ""  # the limit that was passed, or the name, package or file that is missing
    name: str = ""  # of the exception
    message: str = ""
    place: Place | None = None
    function: str = ""  # the student's innermost function, or a method's class

    def __post_init__(self) -> None:
        cut_to_size(self, subject=200, name=60, message=600, function=100)

    @property
    def was_stopped(self) -> bool:
        return self.kind in _STOPS

    @property
    def out_of_resources(self) -> bool:
        return self.kind in _LIMITS

    @property
    def sentence(self) -> str:
        if self.was_stopped:
            return tr(_STOPS[self.kind], subject=self.subject)
        if self.message:
            return tr("The code raised {name}: {message}", name=self.name, message=self.message)
        return tr("The code raised {name}.", name=self.name)

    def describe(self) -> str:
        return f"{self.sentence}\n{self.place.describe() if self.place else ''}".strip()


def failure_from(
    error: BaseException, namespace: dict[str, Any], trusted: Collection[str] = ()
) -> Failure:
    """The error as a Failure. One inside a `trusted` function is put down to its caller."""
    own = [
        (frame.f_code, line or line_above(frame.f_code, frame.f_lasti))
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_students(frame, namespace)
    ]
    message, place, function = message_of(error), None, ""
    if isinstance(error, SyntaxError) and error.text:
        message, place = error.msg, place_at(error.filename or "", error.lineno or 1, error.text)
    elif own:
        inside = (n for n, (code, _) in enumerate(own) if n and _owner(code) in trusted)
        code, line = own[next(inside, 0) - 1]
        place, function = place_at(code.co_filename, line), _owner(own[-1][0])
    kind, subject = _classify(error)
    return Failure(kind, subject, type(error).__name__, message, place, function)


def message_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # the student's own class may have a faulty __str__
        return ""


def _owner(code: CodeType) -> str:
    """A function's name or, for a method, its class's."""
    return code.co_name if "<locals>" in code.co_qualname else code.co_qualname.partition(".")[0]


def _classify(error: BaseException) -> tuple[Kind, str]:
    for cause in _causes(error):  # libraries wrap these in exceptions of their own
        if isinstance(cause, ModuleNotFoundError) and cause.name:
            return Kind.NO_PACKAGE, str(cause.name)
        if isinstance(cause, socket.gaierror) or getattr(cause, "errno", None) in _REFUSALS:
            return Kind.REFUSED, ""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if frames and frames[-1].f_code.co_qualname == "Thread.start":
        return Kind.REFUSED, ""
    if isinstance(error, FileNotFoundError):
        return Kind.NO_FILE, str(error.filename or "")
    if isinstance(error, NameError):
        return Kind.UNDEFINED, str(error.name or "")
    if isinstance(error, SyntaxError):
        return Kind.SYNTAX, ""
    if isinstance(error, Warning | FloatingPointError):
        return Kind.WARNING, ""
    if isinstance(error, MemoryError):
        return Kind.NO_MEMORY, ""
    return Kind.ASSERTION if isinstance(error, AssertionError) else Kind.RAISED, ""


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):
        if error is not None:
            yield error
            error = error.__cause__ or error.__context__
