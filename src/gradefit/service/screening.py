"""Telling a student at once why an upload cannot be graded. It runs none of their code."""

import io
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode

from gradefit.collect.attempt_files import OWN_ZIP_LIMIT, Unpacker, digest
from gradefit.course import Course
from gradefit.errors import Denied, NeedsAttention
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import MB, DownloadedFile, Limit, Refused, list_zip
from gradefit.notebooks.files_cell import added_to_files_cell
from gradefit.repair import read_submission
from gradefit.repair.colab_script import SIGNATURE
from gradefit.repair.finding import find_files
from gradefit.repair.messages import FileProblem, Unreadable
from gradefit.repair.notebook_json import check_size
from gradefit.runtime.wording import listed, sentences, tr

_LONGEST_NAME = 100
_UNFIT = 422  # the status for a wrong or damaged file
_NO_LIMIT = Limit(sys.maxsize, sys.maxsize)  # for a listing, which unpacks nothing


def usable_name(filename: str, content: bytes, assignment: str) -> str:
    """The upload's name without its folders, or a fitting one if it came with none."""
    name = filename.replace("\\", "/").rpartition("/")[2]
    if name := "".join(filter(str.isprintable, name))[-_LONGEST_NAME:].strip(". "):
        return name
    if content.startswith(b"PK"):
        return f"{assignment}.zip"
    is_script = SIGNATURE in content[:4096] and not content.lstrip().startswith(b"{")
    return f"{assignment}.py" if is_script else f"{assignment}.ipynb"


def screen(
    course: Course, assignment: str, released: Mapping[str, NotebookNode], name: str, content: bytes
) -> str:
    """The digest of an upload's files, once they are known to hold work. Raises Denied."""
    if len(content) > (megabytes := course.settings.hand_ins.hand_in_mb) * MB:
        problem = Unreadable(FileProblem.TOO_LARGE, megabytes=f"{megabytes:g}")
        raise Denied(413, problem.for_student(name))
    if name.lower().endswith(".zip"):
        _check_zip(course, name, content)
    upload = Upload([DownloadedFile.holding(name, content)])
    files = Unpacker(course).unpack(upload)
    if upload.troubles:
        raise Denied(_UNFIT, broken_zip(name))
    with TemporaryDirectory(prefix="gradefit-") as folder:
        _check_work(Path(folder), files, assignment, released)
    return digest(files)  # under the names that they will have in submitted/


def _check_zip(course: Course, name: str, content: bytes) -> None:
    settings = course.settings
    try:
        files = list_zip(io.BytesIO(content), name, _NO_LIMIT, settings.zip_encoding)
    except Refused:
        raise Denied(_UNFIT, broken_zip(name)) from None
    if not files:
        raise Denied(_UNFIT, tr("{name} is empty.", name=name))
    megabytes = min(settings.hand_ins.hand_in_mb, OWN_ZIP_LIMIT.megabytes)
    if len(files) <= OWN_ZIP_LIMIT.files and sum(file.size for file in files) <= megabytes * MB:
        return
    reason = tr(
        "{name} unpacks to more than {megabytes:g} MB or {files:,} files. "
        "Leave out what the assignment does not need.",
        name=name,
        megabytes=megabytes,
        files=OWN_ZIP_LIMIT.files,
    )
    raise Denied(_UNFIT, reason)


def broken_zip(name: str) -> str:
    return tr(
        "{name} cannot be unpacked: it is damaged, has a password, or holds more than plain "
        "files. Make the zip again, or send the notebook itself.",
        name=name,
    )


def _check_work(
    folder: Path, files: list[DownloadedFile], assignment: str, released: Mapping[str, NotebookNode]
) -> None:
    for file in files:
        file.copy_into(folder)
    try:
        if len(files) > 1:
            _check_total_size(folder, list(released))
        repaired = read_submission(folder, released).values()
    except Unreadable:  # from the check of their size
        raise Denied(_UNFIT, _too_many_files(assignment)) from None
    except NeedsAttention:
        raise Denied(_UNFIT, why_not(folder, assignment, list(released))) from None
    if missing := [each.path.name for each in repaired if each.is_missing]:
        reason = tr(
            "This lacks {names}. Send all of the assignment's notebooks in one zip, "
            "even those that you have not begun.",
            names=listed(missing),
        )
        raise Denied(_UNFIT, reason)
    if any(each.notices for each in repaired):
        reason = tr("This is the handout, with no answers in it. Save your work and send that.")
        raise Denied(_UNFIT, reason)


def _check_total_size(folder: Path, titles: list[str]) -> None:
    """Hold a zip's notebooks together to the limits of one, as comparing their cells is slow."""
    found = find_files(folder, titles)
    sources = [cell.source for file in found if file.notebook for cell in file.notebook.cells]
    scripts = [file.script.decode(errors="replace") for file in found if file.script]
    check_size([*sources, *map(added_to_files_cell, scripts)])


def _too_many_files(assignment: str) -> str:
    return tr("This holds too many files. Send only your work on {name}.", name=assignment)


def why_not(folder: Path, assignment: str, titles: list[str]) -> str:
    """For the student, why the files in this folder cannot be graded."""
    try:
        found = find_files(folder, titles)
    except NeedsAttention:
        return _too_many_files(assignment)
    if not found:
        return tr("There is no notebook in this. Send your .ipynb file.")
    problems = [file.problem.for_student(file.name) for file in found if file.problem]
    notebooks = [file.name for file in found if not file.problem]
    # A damaged notebook may be the cause, but a PDF beside sound ones is not all of it.
    if not notebooks or any(file.problem and file.content for file in found):
        return sentences(*problems[:3])
    if len(notebooks) == 1:
        unfit = tr(
            "{name} is not the notebook of {assignment}, or has too little of it to be graded.",
            name=notebooks[0],
            assignment=assignment,
        )
        return sentences(unfit, *problems[:2])
    return tr(
        "It is not clear which of {names} is your work on {assignment}. Send only that.",
        names=listed(notebooks[:5]),
        assignment=assignment,
    )
