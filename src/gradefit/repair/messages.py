"""What repair tells the student and the instructor: what it did, or why a file cannot be graded."""

from collections import defaultdict
from enum import StrEnum

from gradefit.runtime.wording import listed, tr, translatable

_NAMES_SHOWN = 6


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


class FileProblem(StrEnum):
    EMPTY = translatable("{name} is empty.")
    CUT_IN_CHARACTER = translatable("{name} is truncated: it ends in the middle of a character.")
    CUT_IN_JSON = translatable("{name} is truncated: its JSON breaks off at line {line}.")
    INVALID_JSON = translatable("{name} is damaged: it is not valid JSON at line {line}.")
    ENDLESS_JSON = translatable("{name} is damaged: its JSON is too deep or has an endless number.")
    ANSWER_WITHOUT_TEXT = translatable(
        "{name} is damaged: one of its answer cells holds no readable text."
    )
    NOT_UTF_8 = translatable("{name} is not UTF-8 text, as a notebook must be.")
    PLAIN_TEXT = translatable("{name} is plain text, not a notebook's JSON.")
    OTHER_JSON = translatable("{name} is JSON, but not a notebook: it has no list of cells.")
    PDF = translatable("{name} is a PDF, not a notebook.")
    WEB_PAGE = translatable("{name} is a web page, not a notebook.")
    DOCUMENT = translatable("{name} is a document, not a notebook.")
    RICH_TEXT = translatable("{name} is a rich-text document, not a notebook.")
    ARCHIVE = translatable("{name} is an archive, not a notebook.")
    ZIP = translatable("{name} is a zip archive or an Office document, not a notebook.")
    SHORTCUT = translatable("{name} is a shortcut, not a notebook.")
    SCRIPT = translatable("{name} is a script, not a notebook.")
    OTHER_FORM = translatable("{name} is not a notebook.")
    LINK = translatable("{name} is a link, and links are not followed.")
    NOT_OPENED = translatable("{name} cannot be read: {reason}.")
    TOO_LARGE = translatable("{name} is larger than {megabytes} MB (clearing its outputs helps).")
    TOO_MANY_CELLS = translatable("{name} has more than {most:,} cells.")
    TOO_MUCH_TEXT = translatable("{name} has more than {most:,} characters of code and text.")


class Unreadable(Exception):
    """A file's problem, with the values for all its blanks but the name."""

    def __init__(self, kind: FileProblem, **blanks: object) -> None:
        self.kind, self._blanks = kind, blanks
        super().__init__(self.sentence("The file"))

    def sentence(self, name: str) -> str:
        return self.kind.format(name=name, **self._blanks)

    def for_student(self, name: str) -> str:
        return tr(self.kind, name=name, **self._blanks)


def listing(names: list[str]) -> str:
    shown, more = listed(names[:_NAMES_SHOWN]), len(names) - _NAMES_SHOWN
    return tr("{shown} and {more} more", shown=shown, more=more) if more > 0 else shown


def quoted(text: str) -> str:
    """A name that the student chose, made fit for a one-line message."""
    printable = "".join(c if c.isprintable() else "?" for c in text)
    return f"'{printable}'" if len(printable) <= 100 else f"'{printable[:45]}…{printable[-45:]}'"
