"""Where in the scratch folder a path from a student's own machine leads.

Each method of `Places` takes an absolute path, and returns a path in the scratch folder, or None
where the path is to be used as it stands. Whatever really exists is used as it stands, so
confinement still refuses what lies outside.
"""

import os
import re
import sys
import tempfile
from itertools import takewhile
from pathlib import PurePath

ELSEWHERE = "saved-elsewhere"  # holds what is written to folders outside the scratch folder

DRIVE = re.compile(r"[A-Za-z]:[\\/\x01-\x1f]")
# In "data\train.csv", Python reads the separator and the t as one tab.
_SEPARATORS = str.maketrans(
    {"\\": "/", "\a": "/a", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t", "\v": "/v"}
)
_COURSE_FOLDER = re.compile(
    r"data(sets?)?|inputs?|desktop|documents|downloads|(hw|homework|assignment|lab|ps)[ _-]?\d+",
    re.I,
)
_FILE_NAME = re.compile(r"\..*|.*\.[A-Za-z]\w{0,7}")
# Libraries look here for files that may be absent, and must hear the truth.
_SYSTEM = (
    *("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr"),
    *(sys.prefix, sys.base_prefix),
)
_TEMPORARY = tuple(map(os.path.abspath, ("/tmp", "/var/tmp", tempfile.gettempdir())))


def absolute(path: str) -> str:
    """The path as this machine would write it."""
    plain = path.translate(_SEPARATORS)
    if DRIVE.match(path) and os.name != "nt":
        plain = f"/{plain[0]}{plain[2:]}"
    return os.path.abspath(re.sub("^/+", "/", os.path.expanduser(plain)))


def is_within(place: str, *folders: str) -> bool:
    return any(f"{place}{os.sep}".startswith(os.path.join(folder, "")) for folder in folders)


class Places:
    def __init__(self, scratch: str) -> None:
        self.scratch = scratch
        self._given: dict[str, list[str]] = {}  # released and handed in, by name in lower case
        for folder, folders, files in os.walk(scratch):
            for name in (*folders, *files):
                self._given.setdefault(name.casefold(), []).append(os.path.join(folder, name))
        self._entered: dict[str, str] = {}  # where a change to each of these folders really led
        self._read_from: set[str] = set()
        self._written_to: set[str] = set()
        self._made: set[str] = set()
        self._removed: set[str] = set()

    def to_read(self, place: str) -> str | None:
        """What was written to this path, or else the given file or folder of that name."""
        if own := self.written(place):
            return own
        if given := self._given_as(place):
            self._read_from.add(os.path.dirname(place))
        return given

    def to_inspect(self, place: str) -> str | None:
        """As `to_read`, but a folder that their machine must have had is there too."""
        parent = os.path.dirname(place)
        if parent in self._made and not self._holds_given_files(parent):
            return self.written(place)
        presumed = self.scratch if self._is_presumed(place) else None
        return self.written(place) or self._given_as(place) or presumed

    def to_list(self, place: str) -> list[str]:
        """The folders whose entries, together, are this one's."""
        own, given = self.written(place), self._given_as(place)
        is_for_output = place in self._written_to and not self._holds_given_files(place)
        if own and (is_within(place, self.scratch) or is_for_output or os.path.lexists(place)):
            return [own]
        presumed = self.scratch if self._is_presumed(place) else None
        return [folder for folder in dict.fromkeys((own, given or presumed)) if folder]

    def to_enter(self, place: str) -> str:
        """The folder to work in, which is never outside."""
        folder = self._stand_in(place)
        if not (is_within(place, self.scratch) or place in self._written_to):
            folder = ""
        if not os.path.isdir(folder):
            given = self._given_as(place)
            folder = given if given and os.path.isdir(given) else self.scratch
            if not is_within(place, self.scratch) and not is_within(self.scratch, place):
                self._entered[place] = folder
        return folder

    def to_write(self, place: str) -> str | None:
        """Where to make a file. Its folder is made if need be."""
        parent = os.path.dirname(place)
        if not is_within(place, self.scratch):
            is_closed = os.path.lexists(parent) and not self.is_shared(parent)
            if is_closed or os.path.lexists(place) or is_within(place, *_SYSTEM):
                return None
        target = self._stand_in(place)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        self._written_to.add(parent)
        return target

    def to_make(self, place: str) -> str | None:
        """Where to make a folder."""
        self._written_to.add(place)
        self._made.add(place)
        return self.to_write(place)

    def written(self, place: str) -> str | None:
        """What student code has itself put at this path."""
        target = self._stand_in(place)
        is_closed = target != place and os.path.lexists(place) and not self.is_shared(place)
        return target if os.path.lexists(target) and not is_closed else None

    def note_removed(self, place: str) -> None:
        """From now on, no given file is taken for this one."""
        self._removed.add(place)

    def is_shared(self, folder: str) -> bool:
        """Whether this real folder stands for one that they could write to, as /tmp and .. do."""
        return folder in _TEMPORARY or is_within(self.scratch, folder)

    def _stand_in(self, place: str) -> str:
        if is_within(place, self.scratch):
            return place
        for folder, real in self._entered.items():
            if is_within(place, folder):
                return os.path.normpath(os.path.join(real, os.path.relpath(place, folder)))
        # The name of the folder above differs from one worker to the next.
        above = os.path.dirname(self.scratch)
        parts = PurePath(place).parts[1:]
        if is_within(place, above):
            parts = ("above", *PurePath(place).relative_to(above).parts)
        return os.path.join(self.scratch, ELSEWHERE, *parts)

    def _given_as(self, place: str) -> str | None:
        """Of several with its name, the one whose folders agree best, and then the outermost."""
        namesakes = self._given.get(os.path.basename(place).casefold(), [])
        if not namesakes or not self._may_be_theirs(place):
            return None
        backwards = PurePath(place.casefold()).parts[::-1]

        def distance(path: str) -> tuple[int, int, str]:
            parts = PurePath(path.casefold()).relative_to(self.scratch.casefold()).parts[::-1]
            agreeing = takewhile(bool, map(str.__eq__, backwards, parts))
            return -sum(agreeing), len(parts), path

        return min(filter(os.path.lexists, namesakes), key=distance, default=None)

    def _holds_given_files(self, folder: str) -> bool:
        return folder in self._read_from or _is_named_for_course(folder)

    def _is_presumed(self, place: str) -> bool:
        """Whether to take a missing path for the folder that held their copy of the assignment."""
        if _FILE_NAME.fullmatch(os.path.basename(place)) or not self._may_be_theirs(place):
            return False
        is_nearby = is_within(place, os.path.dirname(self.scratch), *_TEMPORARY)
        return _is_named_for_course(place) or not is_nearby

    def _may_be_theirs(self, place: str) -> bool:
        is_system = is_within(place, *_SYSTEM) and not is_within(place, self.scratch)
        return not (is_system or os.path.lexists(place) or is_within(place, *self._removed))


def _is_named_for_course(place: str) -> bool:
    return bool(_COURSE_FOLDER.fullmatch(os.path.basename(place)))
