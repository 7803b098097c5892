"""The versions of a course's files, as text without the differences that are no edits.

The base is the files as gradefit wrote them, from which the instructor's edits are found. `init`
records it in the course. Those of the releases that recorded none ship with the engine.
"""

import json
import lzma
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gradefit.errors import GradefitError
from gradefit.files import read_files_in, write_atomically
from gradefit.languages import Language

BASE_FILE = ".gradefit-base"
OLD_BASES = Path(__file__).with_name("old-bases.json.xz")
_BUILT = ("release/", "handouts/", ".gradefit/")

T = TypeVar("T")
Cell = dict[str, Any]


@dataclass(frozen=True)
class Base:
    language: Language
    files: dict[str, str]  # by their paths in the course

    @classmethod
    def of_new_course(cls, folder: Path, language: Language) -> "Base":
        found = sorted(read_files_in(folder).items())
        files = {path: as_text(data) for path, data in found if not path.startswith(_BUILT)}
        return cls(language, files)


def save(path: Path, value: Any, effort: int = 0) -> None:
    write_atomically(path, lzma.compress(msgspec.json.encode(value), preset=effort))


def load(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(lzma.decompress(path.read_bytes()), type=kind)
    except (lzma.LZMAError, msgspec.MsgspecError) as error:
        raise GradefitError(f"{path} is damaged. Restore it, or else delete it.") from error


def guess_base(root: Path, current: Base) -> Base:
    """The known version that most of the course's files still match. In a tie, the later one."""
    known = [current, *reversed(load(OLD_BASES, dict[str, Base]).values())]
    untouched = [_untouched(root, base) for base in known]
    best = known[untouched.index(max(untouched, key=len))]
    # Instructors used to be told to copy some folders from the new version.
    copied = {path: text for files in untouched for path, text in files.items()}
    return Base(best.language, {path: copied.get(path, text) for path, text in best.files.items()})


def _untouched(root: Path, base: Base) -> dict[str, str]:
    found = {}
    for path, text in base.files.items():
        with suppress(ValueError, LookupError, TypeError):  # a damaged notebook
            if text and readable(path, read_text(root / path)) == readable(path, text):
                found[path] = text
    return found


def as_text(content: bytes) -> str:
    """A file's text, whichever system saved it."""
    return re.sub("\r\n?", "\n", content.decode("utf-8-sig", "replace"))


def read_text(path: Path) -> str | None:
    return as_text(path.read_bytes()) if path.is_file() else None


def readable(path: str, text: str | None) -> str:
    """What a person wrote in a file. Of a notebook, that leaves out all that Jupyter adds."""
    if text and path.endswith(".ipynb"):
        cells = cells_by_name(json.loads(text))
        return "".join(f"[cell {name}] {readable_cell(cell)}\n" for name, cell in cells.items())
    return text.rstrip("\n") + "\n" if text else ""


def readable_cell(cell: Cell | None) -> str:
    if cell is None:
        return ""
    role = cell["metadata"].get("nbgrader", {})
    points = f"{float(role['points']):g} points" if role.get("points") else ""
    return f"{points}\n{''.join(cell['source']).rstrip()}\n"


def cells_by_name(notebook: dict[str, Any]) -> dict[str, Cell]:
    """The cells by nbgrader's id, which outlasts Jupyter's. A copy of a cell gets a number."""
    named, seen = {}, Counter[str]()
    for cell in notebook["cells"]:
        name = cell["metadata"].get("nbgrader", {}).get("grade_id") or cell.get("id", "")
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = cell
    return named
