"""From a file's bytes to its cells. Nothing about the JSON is taken on trust."""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from nbformat import NotebookNode
from nbgrader.utils import compute_checksum

from gradefit.notebooks.files_cell import added_to_files_cell, is_files_cell
from gradefit.repair.compared_cells import Attachments, Cell
from gradefit.repair.messages import FileProblem, Log, Repair, Unreadable

MOST_CELLS = 2_000
MOST_TEXT = 1_000_000  # characters in one notebook; outputs and pictures do not count
_NOTEBOOK_FIELDS = {"cells": list, "metadata": dict, "nbformat": int, "nbformat_minor": int}
_ANY_CELL = {"cell_type": str, "metadata": dict, "source": str | list, "id": str}
_CELL_FIELDS: dict[str, dict[str, Any]] = {
    "code": _ANY_CELL | {"outputs": list, "execution_count": int | None},
    "markdown": _ANY_CELL | {"attachments": dict},
    "raw": _ANY_CELL | {"attachments": dict},
}
_OPTIONAL_FIELDS = {"id", "attachments"}
_PICTURE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp")
_INLINE_PICTURE = re.compile(r"data:image/\w{3,4};base64,[A-Za-z0-9+/=]+")  # as Colab pastes one
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_OPEN_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+\\?', re.S)
_OTHER_FORMATS = {
    b"%PDF": FileProblem.PDF,
    b"PK\x03\x04": FileProblem.ZIP,
    b"<": FileProblem.WEB_PAGE,
    b"{\\rtf": FileProblem.RICH_TEXT,
}


@dataclass
class SubmittedNotebook:
    """A notebook as it was handed in."""

    cells: list[Cell]
    kernel: str
    log: Log
    first_number: int = 1  # of its code cells after Run All, where the files cell was 1


def read_notebook(content: bytes) -> SubmittedNotebook:
    log = Log()
    document = _mapping(_parse(content))
    if content.startswith(codecs.BOM_UTF8):
        log.add(Repair.BYTE_ORDER_MARK)
    if b"\r\n" in content:
        log.add(Repair.LINE_ENDS)
    stored_cells = _stored_cells(document, log)
    if len(stored_cells) > MOST_CELLS:
        raise Unreadable(FileProblem.TOO_MANY_CELLS, most=MOST_CELLS)
    cells = [_cell(stored, log) for stored in stored_cells if isinstance(stored, dict)]
    if len(cells) < len(stored_cells):
        log.add(Repair.FIELDS)
    kept = list(_without_files_cell(cells))
    check_size([cell.source for cell in kept])
    kernel = _mapping(_mapping(document.get("metadata")).get("kernelspec")).get("name")
    return SubmittedNotebook(kept, _string(kernel), log, 1 + len(cells) - len(kept))


def check_size(sources: list[str]) -> None:
    if len(sources) > MOST_CELLS:
        raise Unreadable(FileProblem.TOO_MANY_CELLS, most=MOST_CELLS)
    if sum(len(_INLINE_PICTURE.sub("", source)) for source in sources) > MOST_TEXT:
        raise Unreadable(FileProblem.TOO_MUCH_TEXT, most=MOST_TEXT)


def _without_files_cell(cells: list[Cell]) -> Iterator[Cell]:
    """Grading lays out the files itself. What the student added to that cell is kept."""
    for cell in cells:
        if not is_files_cell(cell.source):
            yield cell
        elif (added := added_to_files_cell(cell.source)).strip():
            yield replace(cell, source=added)


def _parse(content: bytes) -> object:
    start = content[:1000].removeprefix(codecs.BOM_UTF8).lstrip()
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise Unreadable(kind)
    if not content.strip():
        raise Unreadable(FileProblem.EMPTY)
    try:
        return json.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise Unreadable(FileProblem.CUT_IN_CHARACTER) from error
        raise Unreadable(FileProblem.NOT_UTF_8) from error
    except json.JSONDecodeError as error:
        if b"\0" in start[:4]:
            raise Unreadable(FileProblem.NOT_UTF_8) from error
        if not start.startswith(b"{") and '"cell_type"' not in error.doc:
            raise Unreadable(FileProblem.PLAIN_TEXT) from error
        rest = error.doc[error.pos :].strip()
        if _OPEN_STRING.fullmatch(rest) or not (len(rest) > 5 or "}" in rest):
            raise Unreadable(FileProblem.CUT_IN_JSON, line=error.lineno) from error
        raise Unreadable(FileProblem.INVALID_JSON, line=error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable(FileProblem.ENDLESS_JSON) from error


def _stored_cells(document: dict[str, Any], log: Log) -> list[Any]:
    cells, worksheets = document.get("cells"), document.get("worksheets")
    if isinstance(cells, list) and (cells or not worksheets):
        version = (document.get("nbformat"), document.get("nbformat_minor"))
        if all(isinstance(number, int) for number in version) and version < (4, 5):
            log.add(Repair.OLD_FORMAT)
        _check_fields(document, _NOTEBOOK_FIELDS, log)
        return cells
    if not isinstance(worksheets, list):
        raise Unreadable(FileProblem.OTHER_JSON)
    log.add(Repair.OLD_FORMAT)
    lists = [_mapping(worksheet).get("cells") for worksheet in worksheets]
    old = [stored for cells in lists if isinstance(cells, list) for stored in cells]
    return [_from_version_3(_mapping(stored)) for stored in old[: MOST_CELLS + 1]]


def _from_version_3(stored: dict[str, Any]) -> dict[str, Any]:
    """A cell in today's format. nbformat's own converter insists on a valid notebook."""
    source = stored.get("input", stored.get("source"))
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        source = "\n".join(line.removesuffix("\n") for line in source)
    common = {"metadata": _mapping(stored.get("metadata")), "source": source or ""}
    if stored.get("cell_type") == "code":
        return common | {"cell_type": "code", "outputs": [], "execution_count": None}
    if stored.get("cell_type") == "heading":
        level = stored["level"] if stored.get("level") in range(1, 7) else 1
        common["source"] = f"{'#' * int(level)} {_string(source)}"
    return common | {"cell_type": "raw" if stored.get("cell_type") == "raw" else "markdown"}


def _cell(stored: dict[str, Any], log: Log) -> Cell:
    cell_type = _string(stored.get("cell_type")).lower()
    if cell_type not in _CELL_FIELDS:
        cell_type = "code" if stored.keys() & {"outputs", "execution_count"} else "markdown"
        log.add(Repair.FIELDS)
    _check_fields(stored, _CELL_FIELDS[cell_type], log)
    metadata = _mapping(stored.get("metadata"))
    grading = _mapping(metadata.get("nbgrader"))
    text = _text(stored.get("source", stored.get("input")))
    if text is None and grading.get("solution"):
        raise Unreadable(FileProblem.ANSWER_WITHOUT_TEXT)
    if text is None:
        log.add(Repair.FIELDS)
    source = _clean(text or "", log)
    return Cell(
        cell_type,
        source,
        grade_id=_string(grading.get("grade_id")),
        cell_id=_string(stored.get("id")) or _string(metadata.get("id")),  # Colab's place for it
        checksum=_string(grading.get("checksum")),
        pristine=_matches_checksum(cell_type, source, grading, log),
        attachments=_pictures(stored.get("attachments")),
    )


def _check_fields(stored: dict[str, Any], fields: dict[str, Any], log: Log) -> None:
    valid = all(key in fields and isinstance(value, fields[key]) for key, value in stored.items())
    if not valid or fields.keys() - _OPTIONAL_FIELDS - stored.keys():
        log.add(Repair.FIELDS)


def _clean(text: str, log: Log) -> str:
    if "\r" in text:
        log.add(Repair.LINE_ENDS)
        text = re.sub(r"\r\r?\n|\r", "\n", text)
    if _NOT_TEXT.search(text):
        log.add(Repair.CHARACTERS)
        text = _NOT_TEXT.sub("", text)
    return text


def _matches_checksum(cell_type: str, source: str, grading: dict[str, Any], log: Log) -> bool:
    if "checksum" not in grading:
        return False
    plain = {key: value for key, value in grading.items() if not isinstance(value, dict | list)}
    node = NotebookNode(source=source, metadata=NotebookNode(nbgrader=NotebookNode(plain)))
    node.cell_type = _string(grading.get("cell_type")) or cell_type  # the type that was summed
    try:
        return bool(compute_checksum(node) == grading["checksum"])
    except (KeyError, AttributeError, TypeError, ValueError, OverflowError):
        log.add(Repair.FIELDS)
        return False


def _pictures(attachments: object) -> Attachments:
    found: Attachments = {}
    for name, bundle in _mapping(attachments).items():
        if name.isprintable() and re.fullmatch(r"[^./\\][^/\\]*", name):
            for kind in _PICTURE_TYPES:
                encoded = "".join((_text(_mapping(bundle).get(kind)) or "").split())
                if len(encoded) % 4 == 0 and re.fullmatch(r"[A-Za-z0-9+/]+={0,2}", encoded):
                    found[name] = {kind: encoded}
    return found


def _text(value: object) -> str | None:
    """nbformat's multi-line string."""
    if isinstance(value, list) and all(isinstance(line, str | None) for line in value):
        return "".join(filter(None, value))
    return value if isinstance(value, str) else None


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _string(value: object) -> str:
    return value if isinstance(value, str) else ""
