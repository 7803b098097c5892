"""Where in the scratch folder a path from a student's own machine leads.

A missing file is found by its name, and a write goes to the scratch folder. Each rule takes an
absolute path, and gives None where it is to be used as it stands. Whatever really exists is used
as it stands, so confinement still refuses what lies outside.
"""

import os
import re
import sys
import tempfile
from itertools import takewhile
from pathlib import PurePath

ELSEWHERE = "saved-elsewhere"  # holds what is written to folders outside the scratch folder

_DRIVE = re.compile(r"[A-Za-z]:[\\/\x01-\x1f]")
# In "data\train.csv", Python reads the separator and the t as one tab.
_SEPARATORS = str.maketrans(
    {"\\": "/", "\a": "/a", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t", "\v": "/v"}
)
# Libraries look here for files that may be absent, and must hear the truth.
_SYSTEM = (
    *("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr"),
    *(sys.prefix, sys.base_prefix),
)
_TEMPORARY = tuple(map(os.path.abspath, ("/tmp", "/var/tmp", tempfile.gettempdir())))


def absolute(path: str) -> str:
    """The path as this machine would write it."""
    plain = path.translate(_SEPARATORS)
    if _DRIVE.match(path) and os.name != "nt":
        plain = f"/{plain[0]}{plain[2:]}"
    return os.path.abspath(re.sub("^/+", "/", os.path.expanduser(plain)))


def is_within(place: str, *folders: str) -> bool:
    return any(f"{place}{os.sep}".startswith(os.path.join(folder, "")) for folder in folders)


class PathMapping:
    def __init__(self, scratch: str) -> None:
        self.scratch = scratch
        self._given: dict[str, list[str]] = {}  # released and handed in, by name in lower case
        for folder, folders, files in os.walk(scratch):
            for name in (*folders, *files):
                self._given.setdefault(name.casefold(), []).append(os.path.join(folder, name))
        self._entered: dict[str, str] = {}  # where a change to each of these folders really led

    def to_read(self, place: str) -> str | None:
        """What was written to this path, or else the given file or folder of that name."""
        return self.written(place) or self._given_as(place)

    def to_list(self, place: str) -> str | None:
        """As `to_read`. A folder that is still missing is taken for the notebook's own."""
        return self.to_read(place) or (self.scratch if self._is_missing(place) else None)

    def to_enter(self, place: str) -> str:
        """The folder to work in, which is never outside."""
        if is_within(self.scratch, place):
            return self.scratch
        folder = self._given_as(place) or self.written(place) or self.scratch
        self._entered[place] = folder
        return folder

    def to_write(self, place: str) -> str | None:
        """Where to make a file or a folder. The folder above it is made if need be."""
        if not is_within(place, self.scratch):
            parent = os.path.dirname(place)
            is_closed = os.path.lexists(parent) and not self.is_shared(parent)
            if is_closed or not self._is_missing(place):
                return None
        target = self._in_scratch(place)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        return target

    def written(self, place: str) -> str | None:
        """What student code has itself put at this path."""
        target = self._in_scratch(place)
        is_closed = target != place and os.path.lexists(place) and not self.is_shared(place)
        return target if os.path.lexists(target) and not is_closed else None

    def is_shared(self, folder: str) -> bool:
        """Whether this real folder stands for one that they could write to, as /tmp and .. do."""
        return folder in _TEMPORARY or is_within(self.scratch, folder)

    def _in_scratch(self, place: str) -> str:
        if is_within(place, self.scratch):
            return place
        if entered := self._entered.get(os.path.dirname(place)):
            return os.path.join(entered, os.path.basename(place))
        # The name of the folder above differs from one worker to the next.
        above = os.path.dirname(self.scratch)
        parts = PurePath(place).parts[1:]
        if is_within(place, above):
            parts = ("above", *PurePath(place).relative_to(above).parts)
        return os.path.join(self.scratch, ELSEWHERE, *parts)

    def _given_as(self, place: str) -> str | None:
        """Of several with its name, the one whose folders agree best, and then the outermost."""
        namesakes = self._given.get(os.path.basename(place).casefold(), [])
        if not namesakes or not self._is_missing(place):
            return None
        backwards = PurePath(place.casefold()).parts[::-1]

        def distance(path: str) -> tuple[int, int, str]:
            parts = PurePath(path.casefold()).relative_to(self.scratch.casefold()).parts[::-1]
            agreeing = takewhile(bool, map(str.__eq__, backwards, parts))
            return -sum(agreeing), len(parts), path

        return min(filter(os.path.lexists, namesakes), key=distance, default=None)

    def _is_missing(self, place: str) -> bool:
        is_system = is_within(place, *_SYSTEM) and not is_within(place, self.scratch)
        return not (is_system or os.path.lexists(place))
