"""A CSV file from a platform, perhaps saved again by a spreadsheet."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from gradefit.errors import GradefitError
from gradefit.lms.person import tidy

LARGEST_MB = 50
_ROWS_ABOVE_HEADER = 20
_SAVE_AGAIN = 'Download it again, or save it as "CSV UTF-8".'


@dataclass
class Row:
    line: int
    number: int  # as in a spreadsheet, where a line break in a cell adds no row
    cells: list[str]

    def text(self, column: int | None) -> str:
        return "" if column is None else tidy(self.cells[column])


@dataclass
class Table:
    path: Path
    header: list[str]
    rows: list[Row]  # none is blank, and each is as wide as the header
    delimiter: str
    newline: str
    has_byte_order_mark: bool

    @cached_property
    def _keys(self) -> list[str]:
        return list(map(title_key, self.header))

    def column(self, *titles: str) -> int | None:
        """The column with the first of these titles that there is."""
        keys = self._keys
        return next((keys.index(key) for key in map(title_key, titles) if key in keys), None)

    def columns(self, *titles: str) -> list[int]:
        """The columns with any of these titles."""
        keys = set(map(title_key, titles))
        return [index for index, key in enumerate(self._keys) if key in keys]

    def text(self, row: Row, *titles: str) -> str:
        return row.text(self.column(*titles))

    def id(self, row: Row, *titles: str) -> str:
        """The id in a cell, unless a spreadsheet has rounded it away."""
        text = self.text(row, *titles)
        if re.fullmatch(r"\d[.,]?\d*E\+\d+", text, re.IGNORECASE):
            problem = f"a spreadsheet rounded the id to {text}. Download the file again."
            raise self.error(row, problem)
        return re.sub(r"^(\d+)[.,]0+$", r"\1", text)  # as a cell formatted with decimals has it

    def error(self, row: Row, problem: str) -> GradefitError:
        return GradefitError(f"{self.path}, line {row.line}: {problem}")

    def number(self, row: Row, column: int) -> float | None:
        """The number in a cell that must hold one or be empty."""
        text = row.text(column)
        if text and parse_number(text) is None:
            title = tidy(self.header[column])
            raise self.error(row, f"cannot read {text!r} under {title!r} as a number of points.")
        return parse_number(text)

    def to_bytes(self, rows: Iterable[Row], columns: Sequence[int], delimiter: str) -> bytes:
        """Part of the file, ready to upload: UTF-8, with the header first."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, lineterminator=self.newline)
        for cells in (self.header, *(row.cells for row in rows)):
            writer.writerow([cells[column] for column in columns])
        return text.getvalue().encode("utf-8-sig" if self.has_byte_order_mark else "utf-8")


def title_key(title: str) -> str:
    """A title for comparing: equal for "First Name" and "first_name"."""
    return re.sub(r"[\W_]", "", tidy(title).casefold())


def parse_number(text: str) -> float | None:
    """A number with a decimal point or comma. None for anything else, or the unclear 1,000."""
    text = unicodedata.normalize("NFKC", text)
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        return None
    if re.fullmatch(r"\d+([.,]\d+)?([Ee][+-]\d\d)?", text):
        return float(text.replace(",", "."))
    if grouped := re.fullmatch(r"(\d{1,3}(?:[., ]\d{3})+)(?:[.,](\d+))?", text):
        return float(f"{re.sub('[., ]', '', grouped[1])}.{grouped[2] or 0}")
    return None


def read_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The rows from the header on, or None if no delimiter gives a header."""
    text, has_byte_order_mark = _read_text(path)
    csv.field_size_limit(LARGEST_MB * 2**20)  # Moodle puts whole text submissions in a cell
    for delimiter in ",;\t":
        opening = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        if any(map(is_header, islice(opening, _ROWS_ABOVE_HEADER))):
            rows = _rows(path, text, delimiter)
            header = next(row.cells for row in rows if is_header(row.cells))
            newline = "\r\n" if "\r" in text else "\n"
            table = Table(path, header, [], delimiter, newline, has_byte_order_mark)
            table.rows = [_fitted(table, row) for row in rows if row.cells != header]
            return table
    return None


def read_rows(path: Path) -> Iterator[list[Row]]:
    """The rows of a file that has no header, as each delimiter would part them."""
    text, _ = _read_text(path)
    for delimiter in ",;\t":
        with suppress(GradefitError):  # quotation marks that suit only another delimiter
            yield list(_rows(path, text, delimiter))


def _read_text(path: Path) -> tuple[str, bool]:
    if not path.is_file():
        raise GradefitError(f"There is no file {path}.")
    if path.stat().st_size > LARGEST_MB * 2**20:
        raise GradefitError(f"{path} is over {LARGEST_MB} MB, the limit for a grade file.")
    data = path.read_bytes()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise GradefitError(f"{path} is a workbook or an archive, not a CSV file. {_SAVE_AGAIN}")
    encoding = json.detect_encoding(data)  # UTF-8, unless a byte-order mark says otherwise
    try:
        return data.decode(encoding), encoding != "utf-8"
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise GradefitError(f"{path}, line {line}: this is not UTF-8. {_SAVE_AGAIN}") from None


def _rows(path: Path, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(title_key, cells)):  # not blank, nor a rule or a pasted fence
                yield Row(line, number, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise GradefitError(
            f"{path}, line {line}: a quotation mark is out of place, or the file is cut short. "
            f"{_SAVE_AGAIN}"
        ) from None


def _fitted(table: Table, row: Row) -> Row:
    width = len(table.header)
    if any(map(str.strip, row.cells[width:])):
        problem = f"there are {len(row.cells)} cells under {width} headings."
        raise table.error(row, f"{problem} {_SAVE_AGAIN}")
    return Row(row.line, row.number, (row.cells + [""] * width)[:width])
