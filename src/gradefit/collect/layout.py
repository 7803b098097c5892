"""Telling what kind of download this is, and reading one that was put together by hand."""

import io
import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from gradefit.collect.unpacking import LARGEST_FILE_MB
from gradefit.errors import GradefitError
from gradefit.lms.download import Download, Upload
from gradefit.lms.listing import DOWNLOAD_LIMIT, MB, DownloadedFile, Refused, list_zip
from gradefit.lms.person import Person, Platform, tidy
from gradefit.lms.platforms import read_platform
from gradefit.lms.table import title_key
from gradefit.names import SECRET, TIMESTAMP

_NOBODY = {"untitled", "notebook", "submission", "submissions", "submitted", "download", "archive"}


@dataclass(frozen=True)
class Names:
    """What a name in a download may refer to."""

    assignment: str
    notebooks: dict[str, str]  # each notebook of the course, by title_key: its assignment
    students: Collection[str]  # ids in lower case

    def assignment_of(self, entry: DownloadedFile) -> str | None:
        return self.notebooks.get(_plain(_stem(entry))) if entry.is_notebook else None

    def is_student(self, name: str) -> bool:
        return tidy(name).casefold() in self.students

    def is_nobody(self, name: str) -> bool:
        plain = _plain(name)
        generic = plain.rstrip("0123456789") in _NOBODY or plain in self.notebooks
        is_assignment = plain in map(title_key, self.notebooks.values())
        return not self.is_student(name) and (generic or is_assignment)


def read_download(entries: list[DownloadedFile], names: Names) -> Download:
    beside: list[DownloadedFile] = []
    while not (download := read_platform(entries, names.students)):
        loose = [entry for entry in entries if len(entry.parts) == 1]
        folders = {entry.parts[0] for entry in entries if len(entry.parts) > 1}
        inside = [entry.at(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]
        alone = len(folders) == 1 and not any(_is_someones(entry, names) for entry in loose)
        if not (alone and _only_wraps(folders.pop(), inside, names)):
            download = _by_hand(entries, names)
            break
        beside += loose
        entries = inside
    for entry in beside:
        download.leave(entry, "it lies beside the folder of submissions")
    return download


def refuse_another_assignment(download: Download, names: Names) -> None:
    """One student can send the wrong notebook. When all do, the download is the wrong one."""
    senders = defaultdict(set)
    for person, attempts in download.attempts.items():
        for entry in attempts[-1].files:
            senders[names.assignment_of(entry)].add(person)
    for other, people in senders.items():
        if (
            other
            and names.assignment not in senders
            and len(people) > max(1, len(download.attempts) / 2)
        ):
            raise GradefitError(
                f"These are notebooks of {other}, not {names.assignment}. Nothing was collected."
            )


def refuse_a_class(files: list[DownloadedFile]) -> None:
    """A platform's download, or a folder with one in it, must not pass for one student's work."""
    listings = {"That": files}
    for entry in files:
        if entry.has_suffix(".zip") and entry.size <= LARGEST_FILE_MB * MB:
            with entry.open() as stream, suppress(Refused):
                content = io.BytesIO(stream.read())
                listings[entry.origin] = list_zip(content, entry.origin, DOWNLOAD_LIMIT)
    for source, listing in listings.items():
        download = read_platform(listing, ())
        latest = [made[-1] for made in download.attempts.values()] if download else []
        if download and sum(any(map(_is_work, attempt.files)) for attempt in latest) > 1:
            raise GradefitError(
                f"{source} is a {download.platform} download with several students' work. "
                "Give it to collect by itself, without --student."
            )


def _only_wraps(folder: str, inside: list[DownloadedFile], names: Names) -> bool:
    """Whether a lone folder holds the class, rather than one student's work."""
    if names.is_nobody(folder) or read_platform(inside, names.students):
        return True
    if names.is_student(folder):
        return False
    below = {entry.parts[0] for entry in inside if len(entry.parts) > 1 and _is_work(entry)}
    loose = {_stem(entry) for entry in inside if len(entry.parts) == 1 and _is_work(entry)}
    students = {name for name in below | loose if not names.is_nobody(name)}
    if len(students) > 1 or any(map(names.is_student, students)):
        return True
    return not loose and bool(students)


def _by_hand(entries: list[DownloadedFile], names: Names) -> Download:
    download = Download(Platform.BY_HAND)
    loose = [entry for entry in entries if len(entry.parts) == 1]
    side_by_side = [entry for entry in loose if _is_someones(entry, names)]
    folders = defaultdict(list)
    for entry in entries:
        if len(entry.parts) > 1:
            folders[tidy(entry.parts[0])].append(entry.at(*entry.parts[1:]))
    senders = {*folders, *map(_stem, side_by_side)}
    for entry in loose:
        name = _stem(entry)
        instead_of_notebook = side_by_side and entry.has_suffix(".pdf", ".html", ".py")
        if (
            name in senders
            or names.is_student(name)
            or (instead_of_notebook and not names.is_nobody(name))
        ):
            download.only_attempt(_person(name)).files.append(entry)
        else:
            download.leave(entry, "its name does not say whose it is; use --student ID")
    for name, files in folders.items():
        if names.is_nobody(name):
            for entry in files:
                download.leave(entry, f"{name} is not a student's id")
        elif own := _for_assignment(files, names, download):
            _add_folder(download.only_attempt(_person(name)), own)
    return download


def _for_assignment(
    files: list[DownloadedFile], names: Names, download: Download
) -> list[DownloadedFile]:
    """In nbgrader's layout, STUDENT/ASSIGNMENT/…, other assignments' folders are left alone."""
    assignments = set(names.notebooks.values())
    own = []
    for entry in files:
        folder = entry.parts[0] if len(entry.parts) > 1 else None
        if folder == names.assignment:
            own.append(entry.at(*entry.parts[1:]))
        elif folder in assignments:
            download.leave(entry, f"it is in the folder for {folder}")
        else:
            own.append(entry)
    return own


def _add_folder(attempt: Upload, files: list[DownloadedFile]) -> None:
    """The instructor made this folder, so nbgrader's own files in it are believed."""
    for entry in files:
        if entry.parts == (TIMESTAMP,):
            attempt.timestamp = entry
        elif entry.parts == (SECRET,):
            attempt.secret = entry
        else:
            attempt.files.append(entry)


def _person(name: str) -> Person:
    return Person(Platform.BY_HAND, name, name)


def _is_work(entry: DownloadedFile) -> bool:
    return entry.is_notebook or entry.has_suffix(".zip")


def _is_someones(entry: DownloadedFile, names: Names) -> bool:
    return _is_work(entry) and bool(_stem(entry)) and not names.is_nobody(_stem(entry))


def _stem(entry: DownloadedFile) -> str:
    """ann for ann.ipynb, ann.ipynb.json and a second download, ann (1).ipynb."""
    stem = re.sub(r"(?i)\.ipynb.*|\.[^.]*$", "", entry.name)
    return tidy(re.sub(r" ?\(\d+\)$", "", stem))


def _plain(name: str) -> str:
    return title_key(re.sub(r"-\d$", "", name))  # Canvas numbers a repeated upload so
