"""The repairs made to one notebook, in sentences for the student and the instructor."""

from collections import defaultdict
from enum import StrEnum

from gradefit.runtime.wording import listed, tr, translatable

NAMES_SHOWN = 6


class Repair(StrEnum):
    BYTE_ORDER_MARK = translatable("Ignored a byte-order mark at the start of the file.")
    LINE_ENDS = translatable("Converted Windows line ends.")
    OLD_FORMAT = translatable("Converted the notebook from an older format.")
    SCRIPT = translatable("Rebuilt the notebook from the script that Colab made of it.")
    KERNEL = translatable("Used the course's kernel in place of {names}.")
    FIELDS = translatable("Ignored stray or invalid fields in the file.")
    CHARACTERS = translatable("Removed characters that are not valid text.")
    METADATA = translatable("Recognised cells that had lost their grading metadata: {names}.")
    COPIED = translatable(
        "Found more than one copy of these cells, and kept the work in each: {names}."
    )
    TYPE = translatable("Changed cells back to their original type: {names}.")
    DELETED = translatable("Put back deleted cells: {names}.")
    MOVED = translatable("Put test cells back below their answers: {names}.")
    EDITED = translatable("Restored read-only cells that were edited: {names}.")
    ADDED = translatable("Moved what was added to read-only cells into separate cells: {names}.")
    ANSWER_ELSEWHERE = translatable("Found answers outside their answer cells: {names}.")
    WRITTEN_ELSEWHERE = translatable(
        "Copied text from other cells into written answers, for the marker: {names}."
    )
    COLAB = translatable("Went on without google.colab, which exists only on Colab.")
    INSTALL = translatable("Installed no packages: grading uses the course's own.")
    NOT_PYTHON = translatable("Went on past an added cell that is not valid Python.")


class Log:
    """The repairs so far. Each kind is one sentence, however many cells it concerns."""

    def __init__(self) -> None:
        self._subjects: dict[Repair, dict[str, None]] = defaultdict(dict)

    def add(self, repair: Repair, subject: str = "") -> None:
        self._subjects[repair][subject] = None

    def sentences(self) -> list[str]:
        made = [repair for repair in Repair if repair in self._subjects]
        if Repair.SCRIPT in made:  # which has no metadata, and leaves out empty cells
            made = [repair for repair in made if repair not in (Repair.METADATA, Repair.DELETED)]
        return [tr(repair, names=listing(list(self._subjects[repair]))) for repair in made]


def listing(names: list[str]) -> str:
    shown, more = listed(names[:NAMES_SHOWN]), len(names) - NAMES_SHOWN
    return tr("{shown} and {more} more", shown=shown, more=more) if more > 0 else shown


def quoted(text: str) -> str:
    """A name that the student chose, made fit for a one-line message."""
    printable = "".join(c if c.isprintable() else "?" for c in text)
    return f"'{printable}'" if len(printable) <= 100 else f"'{printable[:45]}…{printable[-45:]}'"
