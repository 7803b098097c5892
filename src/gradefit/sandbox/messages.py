"""What the judge and a worker say to each other.

A field of type `Encoded` holds a value as `selfcheck.plain_data` writes it.
"""

from typing import Any

from msgspec import Struct

from gradefit.sandbox.last_value import LastValue
from gradefit.selfcheck.failures import Failure
from gradefit.selfcheck.watching import Sighting

Encoded = Any

# The names through which the instructor's compiled code reaches the worker.
GIVEN, CALLEE, COMPARED = "__given__", "__callee__", "__compared__"
# What a worker writes after its stack, before it ends or kills itself.
ENDS_ITSELF = b"Ends itself.\n"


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


# Requests, each with the reply that it gets.


class Begin(Message):
    """→ Done."""

    answers: list[str]
    functions: list[str]  # the answers that are functions
    mentions: list[str]  # of all the given cells
    keeps_functions: bool  # no line may displace an answer, even for the student's own code


class RunCell(Message):
    """→ CellRan."""

    filename: str
    source: str
    python: str  # what is run of it
    shown: bool


class RunGiven(Message):
    """→ CellRan."""

    code: Compiled
    shown: bool


class PrepareTests(Message):
    """→ Done. Sent before any student code, with the imports and functions that tests rely on."""

    code: Compiled
    modules: list[str]


class RunTest(Message):
    """→ TestRan."""

    code: Compiled


class Lend(Message):
    """→ Done. The names keep these values from here on."""

    values: dict[str, Encoded]


class FindAnswers(Message):
    """→ Answered."""

    names: list[str]


class CallAnswer(Message):
    """→ Called."""

    name: str
    args: Encoded
    watched: list[str]
    reader: tuple[str, str] | None  # released code, and the name of its `read` function


class Operate(Message):
    """→ Result. Looks a name up, or calls, indexes or gets an attribute of a worker's object."""

    operation: str
    args: Encoded
    kwargs: Encoded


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
    call: str  # the last one that it made of the student's code
    returned: str
    always_equal: bool  # it compared an object that passes for anything


class Answered(Message):
    names: list[str]


class Called(Message):
    result: Encoded
    reading: Encoded
    unreadable: str
    failure: Failure | None
    seen: dict[str, Sighting]


class Result(Message):
    value: Encoded
    printed: str = ""


class Error(Message):
    """In place of any reply."""

    failure: Failure
    lineage: list[str]  # the exception's classes


class Ask(Message):
    """→ Result or Error. The worker calls a function that the judge has lent it."""

    number: int
    args: Encoded
    kwargs: Encoded


Request = (
    Begin | RunCell | RunGiven | PrepareTests | RunTest | Lend | FindAnswers | CallAnswer | Operate
)
Reply = Done | CellRan | TestRan | Answered | Called | Result | Error
