"""Reading a self-check that was stored as data."""

import json
from functools import cache
from typing import Any

from .attempts import Attempt
from .failures import Failure, Kind
from .plain_data import decode
from .sheet import Case, KnownMistake, Sheet, ValueSheet
from .values import Tolerance

RECORDS = {
    kind.__name__: kind
    for kind in (Attempt, Case, Failure, KnownMistake, Sheet, Tolerance, ValueSheet)
}


@cache
def unpack(code: str, data: str) -> Sheet | ValueSheet:
    """`data` is a sheet as JSON, and `code` the source of the functions that it names."""

    def resolve(reference: tuple[str, dict[str, Any] | None]) -> Any:
        name, fields = reference
        if fields is None:
            return functions_in(code)[name]
        if "kind" in fields:
            fields["kind"] = Kind(fields["kind"])
        return RECORDS[name](**fields)

    sheet: Sheet | ValueSheet = decode(json.loads(data), resolve)
    return sheet


@cache
def functions_in(code: str) -> dict[str, Any]:
    """What the course's released code defines. It may import this package's modules."""
    names: dict[str, Any] = {"__name__": f"{__package__}.course", "__package__": __package__}
    exec(compile(code, "<selfcheck>", "exec"), names)
    return names
