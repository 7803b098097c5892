"""Records as JSON files that name their format."""

import json
from typing import TypeVar

import msgspec

from gradefit.errors import GradefitError
from gradefit.judge.graded import FORMAT

T = TypeVar("T")


class _Header(msgspec.Struct):
    format: int


def encode(record: object) -> str:
    # msgspec's own encoder refuses the half characters that an odd file name can hold.
    return json.dumps(msgspec.to_builtins(record) | {"format": FORMAT}, sort_keys=True)


def decode(content: str | bytes, kind: type[T], if_newer: str) -> T:
    """The record. Raises ValueError if it is damaged, and says `if_newer` of a later format."""
    stored = json.loads(content)
    try:
        if msgspec.convert(stored, _Header).format > FORMAT:
            raise GradefitError(if_newer)
        return msgspec.convert(stored, kind)
    except msgspec.ValidationError as error:
        raise ValueError(error) from error
