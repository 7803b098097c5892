"""The files of one attempt as they will lie in its folder: own zips opened, no name used twice."""

import hashlib
import io
import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePath

from gradefit.lms.download import Upload
from gradefit.lms.listing import MB, DownloadedFile, Limit, Refused, list_folder, list_zip
from gradefit.lms.person import tidy
from gradefit.names import SECRET, TIMESTAMP

LARGEST_FILE_MB = 200
OWN_ZIP_LIMIT = Limit(files=2000, megabytes=200)
_LONGEST_NAME_BYTES = 200
_LONGEST_PATH_BYTES = 700


class Unpacker:
    """Opens students' zips until, together, they would pass the limit for a download."""

    def __init__(self, limit: Limit) -> None:
        self._files_left, self._bytes_left = limit.files, limit.megabytes * MB

    def unpack(self, attempt: Upload) -> list[DownloadedFile]:
        """Its files under their final names. Also sets its digest and troubles."""
        files = []
        for entry in attempt.files:
            if entry.size > LARGEST_FILE_MB * MB:
                attempt.troubles.append(
                    f"{entry.name} was left out: it is over the limit of {LARGEST_FILE_MB} MB."
                )
            elif entry.has_suffix(".zip"):
                files += self._contents(entry, attempt.troubles)
            else:
                files.append(entry)
        files = _with_usable_names(files)
        attempt.digest = digest(files)  # without the receipt, which changes as marks are given
        return files or list(filter(None, [attempt.receipt]))

    def _contents(self, own_zip: DownloadedFile, troubles: list[str]) -> list[DownloadedFile]:
        with own_zip.open() as stream:
            content = io.BytesIO(stream.read())
        try:
            entries = list_zip(content, own_zip.name, OWN_ZIP_LIMIT)
            size = sum(entry.size for entry in entries)
            if len(entries) > self._files_left or size > self._bytes_left:
                raise Refused(own_zip.name, "the class's zips together pass the limit")
            self._files_left -= len(entries)
            self._bytes_left -= size
            digest(entries)  # finds damage while it can still be put down to this zip
        except Refused as refusal:
            troubles.append(f"{own_zip.name} was not unpacked: {refusal.cause}.")
            return [own_zip]
        return [entry.at(*own_zip.parts[:-1], *entry.parts) for entry in entries] or [own_zip]


def digest(files: Iterable[DownloadedFile]) -> str:
    listed = sorted((tidy("/".join(entry.parts)), entry.checksum()) for entry in files)
    return hashlib.sha256(json.dumps(listed).encode()).hexdigest()


def folder_digest(folder: Path) -> str:
    """Equal to the digest of an attempt with the same files."""
    try:
        files = list_folder(folder)
    except Refused:
        return ""
    return digest(entry for entry in files if entry.parts not in ((TIMESTAMP,), (SECRET,)))


def _with_usable_names(files: list[DownloadedFile]) -> list[DownloadedFile]:
    """A name that is taken, in any letter case, gets a number. nbgrader's own are always taken."""
    paths = [_short_enough(entry.parts) for entry in files]
    reserved = {_key([TIMESTAMP]), _key([SECRET])}
    paths = [(f"sent-{p[0]}", *p[1:]) if _key(p[:1]) in reserved else p for p in paths]
    taken = {_key(parts[:depth]) for parts in paths for depth in range(1, len(parts))}
    repeats: Counter[str] = Counter()
    named = []
    for entry, parts in zip(files, paths, strict=True):
        wanted, own = _key(parts), PurePath(parts[-1])
        while _key(parts) in taken:
            repeats[wanted] += 1
            parts = (*parts[:-1], f"{own.stem} ({repeats[wanted] + 1}){own.suffix}")
        taken.add(_key(parts))
        named.append(entry.at(*parts))
    return named


def _key(parts: Iterable[str]) -> str:
    return tidy("/".join(parts)).casefold()


def _short_enough(parts: tuple[str, ...]) -> tuple[str, ...]:
    def shortened(name: str) -> str:
        if name in (".", ".."):  # what can remain once a platform's prefix is taken off
            return f"sent-{name}"
        too_long = len(os.fsencode(name)) > _LONGEST_NAME_BYTES
        return f"{name[:30]}…{name[-16:]}" if too_long else name

    parts = tuple(map(shortened, parts))
    return parts if len(os.fsencode("/".join(parts))) <= _LONGEST_PATH_BYTES else parts[-1:]
