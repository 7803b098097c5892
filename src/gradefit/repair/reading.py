"""From a file's bytes to its cells. Nothing about the JSON is taken on trust."""

import json
import re
from dataclasses import dataclass
from typing import Any

from nbformat import NotebookNode
from nbgrader.utils import compute_checksum

from gradefit.repair import limits
from gradefit.repair.cells import Attachments, Cell
from gradefit.repair.log import Log, Repair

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
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an Office document",
    b"<": "a web page",
    b"{\\rtf": "a rich-text document",
}


class Unreadable(Exception):
    """The message goes on from the file's name: "is empty"."""


@dataclass
class SubmittedNotebook:
    """A notebook as it was handed in."""

    cells: list[Cell]
    kernel: str
    log: Log


def read_notebook(content: bytes) -> SubmittedNotebook:
    log = Log()
    document = _mapping(_parse(content))
    if content.startswith(b"\xef\xbb\xbf"):
        log.add(Repair.BYTE_ORDER_MARK)
    if b"\r\n" in content:
        log.add(Repair.LINE_ENDS)
    entries = _entries(document, log)
    if len(entries) > limits.CELLS:
        raise Unreadable(f"has more than {limits.CELLS:,} cells")
    cells = [_cell(entry, log) for entry in entries if isinstance(entry, dict)]
    if len(cells) < len(entries):
        log.add(Repair.FIELDS)
    if sum(len(_INLINE_PICTURE.sub("", cell.source)) for cell in cells) > limits.CHARACTERS:
        raise Unreadable(f"has more than {limits.CHARACTERS:,} characters of code and text")
    kernel = _mapping(_mapping(document.get("metadata")).get("kernelspec")).get("name")
    return SubmittedNotebook(cells, _string(kernel), log)


def _parse(content: bytes) -> object:
    start = content[:1000].removeprefix(b"\xef\xbb\xbf").lstrip()
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise Unreadable(f"is {kind}, not a notebook")
    if not content.strip():
        raise Unreadable("is empty")
    try:
        return json.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise Unreadable("is truncated: it ends in the middle of a character") from error
        raise Unreadable("is not UTF-8 text, as a notebook must be") from error
    except json.JSONDecodeError as error:
        if b"\0" in start[:4]:
            raise Unreadable("is not UTF-8 text, as a notebook must be") from error
        if not start.startswith(b"{") and '"cell_type"' not in error.doc:
            raise Unreadable("is plain text, not a notebook's JSON") from error
        rest = error.doc[error.pos :].strip()
        if error.msg.startswith("Unterminated") or not (len(rest) > 5 or "}" in rest):
            raise Unreadable(f"is truncated: its JSON breaks off at line {error.lineno}") from error
        raise Unreadable(f"is damaged: it is not valid JSON at line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("is damaged: its JSON is too deep or has an endless number") from error


def _entries(document: dict[str, Any], log: Log) -> list[Any]:
    cells, sheets = document.get("cells"), document.get("worksheets")
    if isinstance(cells, list) and (cells or not sheets):
        version = (document.get("nbformat"), document.get("nbformat_minor"))
        if all(isinstance(number, int) for number in version) and version < (4, 5):
            log.add(Repair.OLD_FORMAT)
        _check_fields(document, _NOTEBOOK_FIELDS, log)
        return cells
    if not isinstance(sheets, list):
        raise Unreadable("is JSON, but not a notebook: it has no list of cells")
    log.add(Repair.OLD_FORMAT)
    lists = [_mapping(sheet).get("cells") for sheet in sheets]
    old = [entry for cells in lists if isinstance(cells, list) for entry in cells]
    return [_from_version_3(_mapping(entry)) for entry in old[: limits.CELLS + 1]]


def _from_version_3(entry: dict[str, Any]) -> dict[str, Any]:
    """nbformat's converter insists on a valid notebook, and gives cells random ids."""
    source = entry.get("input", entry.get("source"))
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        source = "\n".join(line.removesuffix("\n") for line in source)
    common = {"metadata": _mapping(entry.get("metadata")), "source": source or ""}
    if entry.get("cell_type") == "code":
        return common | {"cell_type": "code", "outputs": [], "execution_count": None}
    if entry.get("cell_type") == "heading":
        level = entry["level"] if entry.get("level") in range(1, 7) else 1
        common["source"] = f"{'#' * int(level)} {_string(source)}"
    return common | {"cell_type": "raw" if entry.get("cell_type") == "raw" else "markdown"}


def _cell(entry: dict[str, Any], log: Log) -> Cell:
    cell_type = _string(entry.get("cell_type")).lower()
    if cell_type not in _CELL_FIELDS:
        cell_type = "code" if entry.keys() & {"outputs", "execution_count"} else "markdown"
        log.add(Repair.FIELDS)
    _check_fields(entry, _CELL_FIELDS[cell_type], log)
    metadata = _mapping(entry.get("metadata"))
    grading = _mapping(metadata.get("nbgrader"))
    text = _text(entry.get("source", entry.get("input")))
    if text is None and grading.get("solution"):
        raise Unreadable("is damaged: one of its answer cells holds no readable text")
    if text is None:
        log.add(Repair.FIELDS)
    source = _clean(text or "", log)
    return Cell(
        cell_type,
        source,
        grade_id=_string(grading.get("grade_id")),
        cell_id=_string(entry.get("id")) or _string(metadata.get("id")),  # Colab's place for it
        checksum=_string(grading.get("checksum")),
        pristine=_matches_checksum(cell_type, source, grading, log),
        attachments=_pictures(entry.get("attachments")),
    )


def _check_fields(entry: dict[str, Any], fields: dict[str, Any], log: Log) -> None:
    valid = all(key in fields and isinstance(value, fields[key]) for key, value in entry.items())
    if not valid or fields.keys() - _OPTIONAL_FIELDS - entry.keys():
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
