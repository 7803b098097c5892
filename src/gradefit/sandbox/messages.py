"""What the judge and a worker say to each other.

A field of type `Encoded` holds a value as `runtime.plain_data` writes it.
"""

from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct

from gradefit.runtime.failures import Failure
from gradefit.runtime.watching import Sighting
from gradefit.sandbox.ordinary_results import LastValue

Encoded = Any
Reader = tuple[str, str] | None  # released code, and the name of its `read` function

# The names through which code that the judge has compiled reaches the worker.
GIVEN, CALLEE, COMPARED, TRACE = "__given__", "__callee__", "__compared__", "__trace__"
STATEMENT = "__statement__"
# Among the numbered sites of a traced answer, the one for its result.
RESULT_SITE = -1
# The type of an output that holds the digest of a figure's calls, in place of its picture.
DEFERRED = "text/vnd.gradefit.figure"


class Message(Struct, tag=True):
    pass


class Compiled(Struct, frozen=True):
    """The instructor's code, statement by statement."""

    filename: str
    source: str  # "" where students may not read it
    statements: list[tuple[int, str]]  # each one's line, and its marshalled code
    shows_last: bool  # the last one is an expression, whose value is the cell's
    binds: list[str]
    protects: list[str]  # those of `binds` that stay the instructor's, whatever students bind
    mentions: list[str]  # its global names and attributes


# Replies.


class Done(Message):
    pass


class CellRan(Message):
    outputs: list[dict[str, Any]]
    failures: list[tuple[int, Failure]]  # each with a line of the statement that failed
    displaced: bool  # an answer's name now holds something else


class TestRan(Message):
    failure: Failure | None
    line: int  # of the test, at which it failed
    value: LastValue
    call: str  # of the student's code, that the failing statement made
    returned: str
    always_equal: bool  # it compared an object that passes for anything


class Called(Message):
    result: Encoded
    reading: Encoded
    unreadable: str
    failure: Failure | None
    seen: dict[str, Sighting]


class Ending(Struct, frozen=True, array_like=True):
    """How one candidate ended."""

    result: int | None  # its place among the distinct results, if it gave one
    error: str = ""  # the name of the exception; "" also when it executed too many lines
    line: int = 0  # of that error
    lines: int = 0  # executed
    made_nan: bool = False  # on the way to its result


class EditsTried(Message):
    results: list[Encoded]
    endings: list[Ending]
    sorts: dict[str, str]  # of the variables, after a candidate with no edits


class Returned(Message):
    value: Encoded
    printed: str = ""


class Error(Message):
    """In place of any reply."""

    failure: Failure
    lineage: list[str]  # the exception's classes


class NeededFigure(Message):
    """In place of any reply, and the worker's last: a figure that was only recorded was needed."""

    cell: str  # the file name of the cell that recorded it


class Ask(Message):
    """The worker calls a function of the judge's, such as a stand-in. It gets Returned or Error."""

    number: int
    args: Encoded
    kwargs: Encoded


# Requests.

Reply = TypeVar("Reply", bound=Message)


class Request(Message, Generic[Reply]):
    """What the judge sends. Each kind names, in brackets, the reply that it gets."""

    reply: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        [base] = vars(cls)["__orig_bases__"]
        [cls.reply] = get_args(base)


class Begin(Request[Done]):
    answers: list[str]
    functions: list[str]  # the answers that are functions
    mentions: list[str]  # of all the given cells
    keeps_functions: bool  # no line may displace an answer, even for the student's own code
    deferred: list[str]  # the given cells whose figures are only recorded, by file name


class RunCell(Request[CellRan]):
    filename: str
    source: str
    python: str  # what is run of it
    shown: bool
    trusted: list[str]  # earlier answers that are right
    reused: list[str]  # earlier answers that are no longer put back when their names are rebound


class RunGiven(Request[CellRan]):
    code: Compiled
    shown: bool


class Draw(Request[CellRan]):
    """Draws a figure that the latest cell has only recorded."""

    digest: str


class PrepareTests(Request[Done]):
    """Sent before any student code, with the imports and functions that tests rely on."""

    code: Compiled
    modules: list[str]


class RunTest(Request[TestRan]):
    code: Compiled
    begins_cell: bool  # false for the later parts of a cell that is run in parts
    timed: Compiled | None  # to run instead, where the test reads a clock


class SetStandIns(Request[Done]):
    """The names keep these values from here on."""

    values: dict[str, Encoded]
    arities: dict[str, int]  # of the functions and methods that take the style of the student's own


class Vouch(Request[Done]):
    """The answer, as it now stands, is right, so given cells need not check it."""

    name: str


class CallAnswer(Request[Called]):
    name: str
    args: Encoded
    watched: list[str]
    reader: Reader
    trusted: list[str]
    reseed: bool


class TryEdits(Request[EditsTried]):
    """Runs the cells with each candidate's edit, and gets the answer's result."""

    name: str
    cells: list[str]
    candidates: list[tuple[int, int, int, str]]  # cell, start, end and the new text
    args: Encoded  # None for an answer that is a value
    reader: Reader
    most_lines: int  # that one candidate may execute; 0 for no count


class TraceValues(Request[Returned]):
    """Runs cells that report their values, and calls the answer.

    The reply has, by each expression's number, its first value, its last, each single number,
    and how often it ran followed by its first shape.
    """

    name: str
    cells: list[str]  # marshalled
    args: Encoded
    most_numbers: int
    altered: int | None  # a site whose value is to be changed, to see whether the result follows
    instead: list[tuple[int, list[float]]]  # its numbers in these turns; or else any others


class Operate(Request[Returned]):
    """Asks about a name, or calls, indexes or gets an attribute of a worker's object."""

    operation: str
    args: Encoded
    kwargs: Encoded
