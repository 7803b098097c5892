"""What the grader and the zygote tell each other."""

import msgspec

from gradefit.sandbox.readable import Readable
from gradefit.settings import Limits

ORDERS_FILE = "orders.json"
# In place of the exit status of a worker that its keeper ended. No signal has this number.
TOO_MANY_PROCESSES = -1000


class Orders(msgspec.Struct, frozen=True):
    """How the zygote is to prepare its workers."""

    limits: Limits
    preload: list[str]
    readable: Readable | None  # None if they run unconfined
    translations: dict[str, str]  # so that a worker words a result as the judge does


class Proof(msgspec.Struct, frozen=True):
    """What came of the trial of confinement."""

    failure: str | None = None  # whole sentences, for the instructor
