"""The files that a student's code wrote, kept beside the graded notebooks for the marker."""

import errno
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gradefit.gradebook.receipt import FILE_NAME
from gradefit.names import SECRET, TIMESTAMP

_RESERVED = (FILE_NAME, TIMESTAMP, SECRET, "__pycache__")
_UNSAFE = re.compile(
    r"""
    | \..* | .*[. ]  # hidden, or the same as another name on Windows
    | .*[\\:].* | .*~\d.* | (con|prn|aux|nul|com\d|lpt\d)(\..*)?  # special on Windows
    | .*\.ipynb
    | (nbgrader|jupyter|ipython).*_config\.(py|json)  # obeyed by a command run in that folder
    """,
    re.VERBOSE,
)
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EIO)


def may_be_kept(path: str) -> bool:
    """Whether this relative path stays in its folder, and can pass for nothing of the course's."""
    parts = unicodedata.normalize("NFKC", path).casefold().split("/")
    return path.isprintable() and not any(p in _RESERVED or _UNSAFE.fullmatch(p) for p in parts)


def replace_files(folder: Path, old: Iterable[str], new: dict[str, bytes]) -> None:
    """Remove the `old` paths, then write the `new` files. A name that the disk refuses is lost."""
    for name in filter(may_be_kept, old):
        with suppress(OSError):
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    for name, content in new.items():
        try:
            for parent in reversed(Path(name).parents[:-1]):
                (folder / parent).mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        except UnicodeError:
            continue
        except OSError as error:
            if error.errno in _DISK_ERRORS:
                raise
