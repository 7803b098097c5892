"""Reading a self-check that was stored as data."""

import json
from functools import cache
from typing import Any

from .attempts import Attempt
from .failures import Failure, Kind
from .plain_data import decode
from .sealed import Bins, SealedMistake
from .sheet import Bands, Case, KnownMistake, Sheet, ValueSheet
from .tables import PlainTable
from .uses import Use, functions_in
from .values import Tolerance

RECORDS = {
    kind.__name__: kind
    for kind in (
        Attempt,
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
