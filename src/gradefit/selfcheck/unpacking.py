"""Reading a self-check that was stored as data."""

import json
from functools import cache
from typing import Any

from ..runtime.calling import CallResult
from ..runtime.failures import Failure, Kind
from ..runtime.plain_data import decode
from ..runtime.sheet import Bands, Case, KnownMistake, Sheet
from ..runtime.tables import PlainTable
from ..runtime.uses import Use, functions_in
from ..runtime.values import Tolerance
from .sealed import Bins, SealedMistake, ValueSheet

RECORDS = {
    kind.__name__: kind
    for kind in (
        CallResult,
        Bands,
        Bins,
        Case,
        Failure,
        KnownMistake,
        SealedMistake,
        Sheet,
        PlainTable,
        Tolerance,
        Use,
        ValueSheet,
    )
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
