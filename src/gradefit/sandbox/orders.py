"""How the grader tells the zygote to prepare its workers."""

import msgspec

from gradefit.sandbox.readable import Readable
from gradefit.settings import Limits

ORDERS_FILE = "orders.json"


class Orders(msgspec.Struct, frozen=True):
    """How the zygote is to prepare its workers."""

    limits: Limits
    preload: list[str]
    readable: Readable | None  # None if they run unconfined
    translations: dict[str, str]  # so that a worker words a result as the judge does
