"""Someone as a platform knows them, and ids and file names that are safe on every system."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from gradefit.gradebook.result import chinese_name

# Path separators, glob characters (nbgrader globs ids), and what some file systems refuse.
_UNSAFE = re.compile('^\\.|[/\\\\:*?"<>|\\[\\]\x00-\x1f\x7f-\x9f\ud800-\udfff]')
_LONGEST_ID_BYTES = 120
_FORBIDDEN = re.compile(r'[/\\:*?"<>|\x00-\x1f]|[. ]$')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)


class Platform(StrEnum):
    CANVAS = "Canvas"
    MOODLE = "Moodle"
    BRIGHTSPACE = "Brightspace"
    BLACKBOARD = "Blackboard"
    GRADESCOPE = "Gradescope"
    BY_HAND = "by hand"


@dataclass(frozen=True)
class Person:
    platform: Platform
    key: str  # the platform's id; Moodle's holds for one assignment only
    id: str = ""  # the student id to give them; failing that, their name is
    name: str = ""  # "Ann Lee" or "Lee, Ann"
    email: str = ""
    aliases: tuple[str, ...] = ()  # other ids that the gradebook may know them by

    @property
    def tag(self) -> str:
        return f"{self.platform}:{self.key}"

    @property
    def label(self) -> str:
        return f"{self.name} ({self.key})" if self.name else self.key

    @property
    def first_and_last_name(self) -> tuple[str, str]:
        last, comma, first = self.name.replace("，", ",").partition(",")
        if not comma:
            first, _, last = self.name.rpartition(" ")
        return first.strip(), last.strip()


def tidy(text: str) -> str:
    """One spelling for text that looks the same: macOS stores é as two characters."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_key(name: str) -> str:
    """A name for comparing: equal for "Lee, Ann" and "ann_lee", and without apostrophes."""
    words = re.split(r"[\s,，_]+", re.sub("[.'’`\"]", "", tidy(name).casefold()))
    words = sorted(filter(None, words))
    return chinese_name(*words) or " ".join(words)


def student_id(wanted: str) -> str:
    """An id that is safe as a folder's name: `wanted` itself, if it is."""
    safe = wanted and not _UNSAFE.search(wanted) and len(wanted.encode()) <= _LONGEST_ID_BYTES
    return wanted if safe and portable(wanted) == wanted else distinct_id(wanted)


def distinct_id(wanted: str) -> str:
    """A safe id that no other text gets, and that this text gets for every assignment."""
    mark = hashlib.sha256(wanted.encode(errors="surrogatepass")).hexdigest()[:6]
    return _not_a_device(f"{_UNSAFE.sub('_', wanted)[:28]}-{mark}")


def portable(name: str) -> str:
    """The name, changed only where Windows would refuse it or take it for a drive or a device."""
    return _not_a_device(_FORBIDDEN.sub("_", name))


def _not_a_device(name: str) -> str:
    return f"_{name}" if _DEVICE.fullmatch(name) else name
