"""Telling what kind of download this is, and reading one that was put together by hand."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gradefit.collect.attempt_files import LARGEST_FILE_MB
from gradefit.collect.from_gradescope import read_export
from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.lms.download import Download, read_platform
from gradefit.lms.downloaded_files import DOWNLOAD_LIMIT, MB, DownloadedFile, Refused
from gradefit.lms.person import Person, Platform, tidy
from gradefit.lms.table import title_key
from gradefit.names import SECRET, TIMESTAMP

_NOBODY = {"untitled", "notebook", "submission", "submissions", "submitted", "download", "archive"}


class Names:
    """The course's notebooks and students, for telling what a name in a download refers to."""

    def __init__(self, course: Course, assignment: str, students: Iterable[str]) -> None:
        self.assignment = assignment
        self.students = {tidy(student).casefold() for student in students}
        self.notebooks = {  # each one's assignment
            title_key(notebook.stem): name
            for name in (*course.assignments(), assignment)  # its own last, so that they prevail
            for notebook in course.source(name).glob("*.ipynb")
        }

    def assignment_of(self, file: DownloadedFile) -> str | None:
        return self.notebooks.get(_plain(_stem(file))) if file.is_notebook else None

    def is_student(self, name: str) -> bool:
        return tidy(name).casefold() in self.students

    def is_nobody(self, name: str) -> bool:
        plain = _plain(name)
        generic = plain.rstrip("0123456789") in _NOBODY or plain in self.notebooks
        is_assignment = plain in map(title_key, self.notebooks.values())
        return not self.is_student(name) and (generic or is_assignment)


def read_download(path: Path, downloaded: list[DownloadedFile], names: Names) -> Download:
    if not downloaded:
        raise GradefitError(f"There is no file in {path}.")
    download = read_export(downloaded) or _unwrapped(downloaded, names)
    if not download.uploads:
        raise GradefitError(
            f"Nothing in {path} says whose work it is, such as {downloaded[0].origin}. "
            "Give a platform's download, or name one student with --student ID."
        )
    if download.platform is Platform.BY_HAND:
        for [upload] in download.uploads.values():
            refuse_a_class(upload.files)
    return download


def _unwrapped(downloaded: list[DownloadedFile], names: Names) -> Download:
    """The download, below any folders that only wrap it."""
    beside: list[DownloadedFile] = []
    while not (download := read_platform(downloaded, names.students)):
        loose = [file for file in downloaded if len(file.parts) == 1]
        folders = {file.parts[0] for file in downloaded if len(file.parts) > 1}
        inside = [file.at(*file.parts[1:]) for file in downloaded if len(file.parts) > 1]
        alone = len(folders) == 1 and not any(_is_someones(file, names) for file in loose)
        if not (alone and _only_wraps(folders.pop(), inside, names)):
            download = _by_hand(downloaded, names)
            break
        beside += loose
        downloaded = inside
    for file in beside:
        download.leave(file, "It lies beside the folder of submissions.")
    return download


def refuse_another_assignment(download: Download, names: Names) -> None:
    """Refuse a download in which most have sent another assignment's notebook, and none this."""
    senders = defaultdict(set)
    for person, uploads in download.uploads.items():
        for sent in uploads[-1].files:
            for file in (sent, *_in_zip(sent)):
                senders[names.assignment_of(file)].add(person)
        if names.assignment in senders:
            return  # before every other student's zip is opened
    for other, people in senders.items():
        if other and len(people) > max(1, len(download.uploads) / 2):
            raise GradefitError(
                f"These are notebooks of {other}, not {names.assignment}. Nothing was collected."
            )


def refuse_a_class(files: list[DownloadedFile]) -> None:
    """Refuse to take a platform's download, or a folder with one in it, for one student's work."""
    listings = {"That": files} | {
        file.origin: inside for file in files if (inside := _in_zip(file))
    }
    for source, listing in listings.items():
        download = read_export(listing) or read_platform(listing, ())
        latest = [made[-1] for made in download.uploads.values()] if download else []
        if download and sum(any(map(_is_work, upload.files)) for upload in latest) > 1:
            raise GradefitError(
                f"{source} is a {download.platform} download with several students' work. "
                "Give it to collect by itself, without --student."
            )


def _in_zip(file: DownloadedFile) -> list[DownloadedFile]:
    """What it holds, if it is a zip that can be read."""
    if file.has_suffix(".zip") and file.size <= LARGEST_FILE_MB * MB:
        with suppress(Refused):
            return file.unzipped(DOWNLOAD_LIMIT)
    return []


def _only_wraps(folder: str, inside: list[DownloadedFile], names: Names) -> bool:
    """Whether a lone folder holds the class, rather than one student's work."""
    if names.is_nobody(folder) or read_platform(inside, names.students):
        return True
    if names.is_student(folder):
        return False
    below = {file.parts[0] for file in inside if len(file.parts) > 1 and _is_work(file)}
    loose = {_stem(file) for file in inside if len(file.parts) == 1 and _is_work(file)}
    students = {name for name in below | loose if not names.is_nobody(name)}
    if len(students) > 1 or any(map(names.is_student, students)):
        return True
    return not loose and bool(students)


def _by_hand(downloaded: list[DownloadedFile], names: Names) -> Download:
    download = Download(Platform.BY_HAND)
    loose = [file for file in downloaded if len(file.parts) == 1]
    side_by_side = [file for file in loose if _is_someones(file, names)]
    in_folders = [file for file in downloaded if len(file.parts) > 1]
    senders = {*(tidy(file.parts[0]) for file in in_folders), *map(_stem, side_by_side)}
    for file in loose:
        name = _stem(file)
        instead_of_notebook = side_by_side and file.has_suffix(".pdf", ".html", ".py")
        if (
            name in senders
            or names.is_student(name)
            or (instead_of_notebook and not names.is_nobody(name))
        ):
            download.only_upload(_person(name)).files.append(file)
        else:
            download.leave(file, "Its name does not say whose it is. Use --student ID.")
    for file in in_folders:
        _add_from_folder(download, tidy(file.parts[0]), file.at(*file.parts[1:]), names)
    return download


def _add_from_folder(download: Download, student: str, file: DownloadedFile, names: Names) -> None:
    """The instructor made the student's folder, so nbgrader's own files in it are believed."""
    below = file.parts[0] if len(file.parts) > 1 else None  # as in STUDENT/ASSIGNMENT/FILE
    if names.is_nobody(student):
        download.leave(file, f"{student} is not a student's id.")
    elif below != names.assignment and below in names.notebooks.values():
        download.leave(file, f"It is in the folder for {below}.")
    else:
        upload = download.only_upload(_person(student))
        own = file.at(*file.parts[1:]) if below == names.assignment else file
        if own.parts == (TIMESTAMP,):
            upload.timestamp = own
        elif own.parts == (SECRET,):
            upload.secret = own
        else:
            upload.files.append(own)


def _person(name: str) -> Person:
    return Person(Platform.BY_HAND, name, name)


def _is_work(file: DownloadedFile) -> bool:
    return file.is_notebook or file.has_suffix(".zip")


def _is_someones(file: DownloadedFile, names: Names) -> bool:
    return _is_work(file) and bool(_stem(file)) and not names.is_nobody(_stem(file))


def _stem(file: DownloadedFile) -> str:
    """ann for ann.ipynb, ann.ipynb.json and a second download, ann (1).ipynb."""
    stem = re.sub(r"(?i)\.ipynb.*|\.[^.]*$", "", file.name)
    return tidy(re.sub(r" ?\(\d+\)$", "", stem))


def _plain(name: str) -> str:
    return title_key(re.sub(r"-\d$", "", name))  # Canvas numbers a repeated upload so
