"""Why a file cannot be graded as a notebook."""

from enum import StrEnum


class FileProblem(StrEnum):
    EMPTY = "{name} is empty."
    CUT_IN_CHARACTER = "{name} is truncated: it ends in the middle of a character."
    CUT_IN_JSON = "{name} is truncated: its JSON breaks off at line {line}."
    INVALID_JSON = "{name} is damaged: it is not valid JSON at line {line}."
    ENDLESS_JSON = "{name} is damaged: its JSON is too deep or has an endless number."
    ANSWER_WITHOUT_TEXT = "{name} is damaged: one of its answer cells holds no readable text."
    NOT_UTF_8 = "{name} is not UTF-8 text, as a notebook must be."
    PLAIN_TEXT = "{name} is plain text, not a notebook's JSON."
    OTHER_JSON = "{name} is JSON, but not a notebook: it has no list of cells."
    PDF = "{name} is a PDF, not a notebook."
    WEB_PAGE = "{name} is a web page, not a notebook."
    DOCUMENT = "{name} is a document, not a notebook."
    RICH_TEXT = "{name} is a rich-text document, not a notebook."
    ARCHIVE = "{name} is an archive, not a notebook."
    ZIP = "{name} is a zip archive or an Office document, not a notebook."
    SHORTCUT = "{name} is a shortcut, not a notebook."
    SCRIPT = "{name} is a script, not a notebook."
    OTHER_FORM = "{name} is not a notebook."
    LINK = "{name} is a link, and links are not followed."
    NOT_OPENED = "{name} cannot be read: {reason}."
    TOO_LARGE = "{name} is larger than {megabytes} MB (clearing its outputs helps)."
    TOO_MANY_CELLS = "{name} has more than {most:,} cells."
    TOO_MUCH_TEXT = "{name} has more than {most:,} characters of code and text."


class Unreadable(Exception):
    """A file's problem, with the values for all its blanks but the name."""

    def __init__(self, kind: FileProblem, **blanks: object) -> None:
        self.kind, self._blanks = kind, blanks
        super().__init__(self.sentence("The file"))

    def sentence(self, name: str) -> str:
        return self.kind.format(name=name, **self._blanks)
