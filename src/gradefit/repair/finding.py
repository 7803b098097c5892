"""The files of a submission that are, or may have been meant as, notebooks."""

import os
import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from gradefit.errors import NeedsAttention
from gradefit.files import walk
from gradefit.repair.colab_script import SIGNATURE
from gradefit.repair.messages import FileProblem, Unreadable, quoted
from gradefit.repair.notebook_json import SubmittedNotebook, read_notebook

# Each limit is far beyond honest work. docs/reference.md states them.
MOST_FILES = 5_000  # files and folders in one submission
MOST_NOTEBOOKS = 30
MOST_FILE_BYTES = 50_000_000
_IGNORED_FOLDERS = re.compile(r"\..*|__MACOSX|__pycache__|site-packages", re.S)
_NOTEBOOK_NAME = re.compile(r"\.ipynb(\.json|\.txt)*$", re.I)
_NOTEBOOK_START = re.compile(rb'[^"]{0,40}\{.*"(cell_type|nbformat|kernelspec)"', re.S)
_OTHER_FORMS = {
    FileProblem.PDF: (".pdf",),
    FileProblem.WEB_PAGE: (".html", ".htm", ".mhtml"),
    FileProblem.DOCUMENT: (".doc", ".docx", ".odt", ".rtf", ".pages"),
    FileProblem.ARCHIVE: (".zip", ".rar", ".7z", ".tar", ".tgz"),
    FileProblem.SHORTCUT: (".lnk", ".url", ".webloc"),
}


@dataclass(eq=False)
class FoundFile:
    """A file that is a `notebook`, or was meant as one and has a `problem`."""

    path: Path
    name: str  # its path within the submission, quoted
    notebook: SubmittedNotebook | None = None
    problem: Unreadable | None = None
    content: bytes = b""
    script: bytes = b""  # its content, if it is a .py that Colab made of a notebook


def find_files(folder: Path, titles: list[str]) -> list[FoundFile]:
    """The notebooks and would-be notebooks in a folder. `titles` are the released ones' names."""
    if folder.is_symlink() or folder.parent.is_symlink():
        raise NeedsAttention("The submission's folder is a link, and links are not followed.")
    found: list[FoundFile] = []
    for entry in sorted(_entries(folder), key=lambda entry: entry.path):
        path = Path(entry.path)
        file = FoundFile(path, quoted(path.relative_to(folder).as_posix()))
        if entry.is_symlink():
            file.problem = Unreadable(FileProblem.LINK)
        elif entry.is_file(follow_symlinks=False):
            _read(file, titles)
        if file.notebook or file.problem or file.script:
            found.append(file)
        is_read = file.content or file.script
        if is_read and sum(bool(f.content or f.script) for f in found) > MOST_NOTEBOOKS:
            raise NeedsAttention(f"The submission has more than {MOST_NOTEBOOKS} notebooks.")
    return found


def plain_name(name: str) -> str:
    """A name without the case, spaces and punctuation that renaming changes."""
    return re.sub(r"[\W_]", "", name.casefold())


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        entries = list(islice(walk(folder, _IGNORED_FOLDERS.fullmatch), MOST_FILES + 1))
    except OSError as error:
        name = quoted(Path(error.filename or folder).name)
        raise NeedsAttention(f"The folder {name} cannot be read: {error.strerror}.") from error
    if len(entries) > MOST_FILES:
        raise NeedsAttention(f"The submission has over {MOST_FILES:,} files.")
    return [e for e in entries if not e.name.startswith(("._", ".~"))]  # macOS's and Jupyter's


def _read(file: FoundFile, titles: list[str]) -> None:
    """Give a file its notebook or its problem, or neither if it is something else, such as data."""
    try:
        with open(file.path, "rb", opener=_without_links) as stream:
            start = stream.read(4096)
            if not (_NOTEBOOK_NAME.search(file.path.name) or _NOTEBOOK_START.match(start)):
                file.problem = _other_form(file.path, titles)
                is_script = ".py" in file.path.name.lower() and SIGNATURE in start
                if is_script and os.fstat(stream.fileno()).st_size <= MOST_FILE_BYTES:
                    file.script = start + stream.read(MOST_FILE_BYTES)
            elif os.fstat(stream.fileno()).st_size > MOST_FILE_BYTES:
                file.problem = Unreadable(FileProblem.TOO_LARGE, megabytes=MOST_FILE_BYTES // 10**6)
            else:
                file.content = start + stream.read(MOST_FILE_BYTES)
                file.notebook = read_notebook(file.content)
    except Unreadable as error:
        file.problem = error
    except OSError as error:
        file.problem = Unreadable(FileProblem.NOT_OPENED, reason=error.strerror)


def _without_links(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0))


def _other_form(path: Path, titles: list[str]) -> Unreadable | None:
    suffix = path.suffix.lower()
    for kind, suffixes in _OTHER_FORMS.items():
        if suffix in suffixes:
            return Unreadable(kind)
    namesake = any(plain_name(title) in plain_name(path.name) for title in titles)
    if ".ipynb" in path.name.lower() or (namesake and suffix in (".py", ".md", ".txt", ".gz", "")):
        return Unreadable(FileProblem.SCRIPT if suffix == ".py" else FileProblem.OTHER_FORM)
    return None
