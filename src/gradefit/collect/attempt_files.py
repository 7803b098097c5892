"""Preparing one attempt's files: opening the student's zips, and giving each file a usable name."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePath

from gradefit.course import Course
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import (
    DOWNLOAD_LIMIT,
    MB,
    DownloadedFile,
    Limit,
    Refused,
    list_folder,
    why_garbled,
)
from gradefit.lms.person import portable, tidy
from gradefit.names import SECRET, TIMESTAMP

LARGEST_FILE_MB = 200
OWN_ZIP_LIMIT = Limit(files=2000, megabytes=200)
_LONGEST_NAME_BYTES = 200
_LONGEST_PATH_BYTES = 700


class Unpacker:
    """Opens students' zips until, together, they would pass the limit for a download."""

    def __init__(self, course: Course) -> None:
        self._encoding = course.settings.zip_encoding
        self._files_left, self._bytes_left = DOWNLOAD_LIMIT.files, DOWNLOAD_LIMIT.megabytes * MB

    def unpack(self, upload: Upload) -> list[DownloadedFile]:
        """Its files under their final names. Also sets its digest and troubles."""
        files = []
        for file in upload.files:
            if file.size > LARGEST_FILE_MB * MB:
                upload.troubles.append(
                    f"{file.name} was left out: it is over the limit of {LARGEST_FILE_MB} MB."
                )
            elif file.has_suffix(".zip"):
                files += self._contents(file, upload.troubles)
            else:
                files.append(file)
        if (cause := why_garbled(file.origin for file in files)) and cause not in upload.remarks:
            upload.remarks = [*upload.remarks, cause]
        files = _with_usable_names(files)
        upload.digest = digest(files)  # without the receipt, which changes as marks are given
        # After the digest, which must stay what it was for the attempts that are on record.
        files = _with_usable_names([file.at(*map(portable, file.parts)) for file in files])
        return files or list(filter(None, [upload.receipt]))

    def _contents(self, own_zip: DownloadedFile, troubles: list[str]) -> list[DownloadedFile]:
        try:
            zipped = own_zip.unzipped(OWN_ZIP_LIMIT, self._encoding)
            size = sum(file.size for file in zipped)
            if len(zipped) > self._files_left or size > self._bytes_left:
                raise Refused(own_zip.name, "The class's zips together pass the limit.")
            self._files_left -= len(zipped)
            self._bytes_left -= size
            digest(zipped)  # finds damage while it can still be put down to this zip
        except Refused as refusal:
            troubles.append(f"{own_zip.name} was not unpacked. {refusal.cause}")
            return [own_zip]
        return [file.at(*own_zip.parts[:-1], *file.parts) for file in zipped] or [own_zip]


def digest(files: Iterable[DownloadedFile]) -> str:
    listed = sorted((tidy("/".join(file.parts)), file.checksum()) for file in files)
    return hashlib.sha256(json.dumps(listed).encode()).hexdigest()


def folder_digest(folder: Path) -> str:
    """The digest of a collected folder, equal to that of an upload with the same files."""
    try:
        return digest(sent_files(folder))
    except Refused:
        return ""


def sent_files(folder: Path) -> list[DownloadedFile]:
    """A collected folder's files, without nbgrader's own."""
    return [file for file in list_folder(folder) if file.parts not in ((TIMESTAMP,), (SECRET,))]


def _with_usable_names(files: list[DownloadedFile]) -> list[DownloadedFile]:
    """The files, renamed where a name is too long, nbgrader's own, or taken in any letter case."""
    paths = [_short_enough(file.parts) for file in files]
    reserved = {_key([TIMESTAMP]), _key([SECRET])}
    paths = [(f"sent-{p[0]}", *p[1:]) if _key(p[:1]) in reserved else p for p in paths]
    taken = {_key(parts[:depth]) for parts in paths for depth in range(1, len(parts))}
    repeats: Counter[str] = Counter()
    named = []
    for file, parts in zip(files, paths, strict=True):
        wanted, own = _key(parts), PurePath(parts[-1])
        while _key(parts) in taken:
            repeats[wanted] += 1
            parts = (*parts[:-1], f"{own.stem} ({repeats[wanted] + 1}){own.suffix}")
        taken.add(_key(parts))
        named.append(file.at(*parts))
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
