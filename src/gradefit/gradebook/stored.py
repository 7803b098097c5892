"""Records as JSON files that name their format."""

import json
from pathlib import Path
from typing import TypeVar

import msgspec

from gradefit.errors import GradefitError
from gradefit.judge.graded import FORMAT

T = TypeVar("T")
_NEWER = "This course was graded by a newer gradefit. Upgrade yours."


class _Header(msgspec.Struct):
    format: int


def encode(record: object) -> str:
    # msgspec's own encoder refuses the half characters that an odd file name can hold.
    return json.dumps(msgspec.to_builtins(record) | {"format": FORMAT}, sort_keys=True)


def decode(content: str | bytes, kind: type[T], if_newer: str = _NEWER) -> T:
    """The record. Raises ValueError if it is damaged, and says `if_newer` of a later format."""
    stored = json.loads(content)
    try:
        if msgspec.convert(stored, _Header).format > FORMAT:
            raise GradefitError(if_newer)
        return msgspec.convert(stored, kind)
    except msgspec.ValidationError as error:
        raise ValueError(error) from error


def read(path: Path, kind: type[T], redo: str) -> T | None:
    """The record in a file, or None without one. `redo` says how to make a damaged one again."""
    if_newer = f"{path} was written by a newer gradefit. Upgrade this one."
    try:
        return decode(path.read_bytes(), kind, if_newer)
    except FileNotFoundError:
        return None
    except ValueError:
        raise GradefitError(f"{path} is damaged. Restore it, or delete it and {redo}.") from None
