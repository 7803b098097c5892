"""Reading, removing and writing files. An interrupted write leaves the old content or the new."""

import io
import os
import shutil
import stat
import subprocess
import sys
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

# Faults of one folder, which need not stop work on the others. A full disk is not among them.
FOLDER_ERRORS = (
    FileExistsError,
    FileNotFoundError,
    IsADirectoryError,
    NotADirectoryError,
    PermissionError,
)
Stamps = dict[str, tuple[int, int, int]]


def cache_folder() -> Path:
    """This user's folder for what can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gradefit")


def read_files_in(folder: Path) -> dict[str, bytes]:
    """Every file below a folder, by its relative POSIX path."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """A zip that says nothing of when or where it was made."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date_time=(2000, 1, 1, 12, 0, 0))
            entry.create_system = 3  # Unix, so that the mode counts
            entry.external_attr = (stat.S_IFREG | (0o755 if name in executable else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def walk(folder: Path, is_skipped: Callable[[str], object]) -> Iterator[os.DirEntry[str]]:
    """All below a folder, but for what is behind a link or in a folder whose name is skipped."""
    waiting = [folder]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False) and not is_skipped(entry.name):
                    waiting.append(Path(entry.path))
                yield entry


def stamps(paths: Iterable[str | Path]) -> Stamps:
    """For each path that exists, a value that changes when it is written or replaced."""
    found = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            found[str(path)] = (status.st_ino, status.st_size, status.st_ctime_ns)
    return found


def remove_tree(folder: Path) -> None:
    """Remove a scratch folder, whatever a student did to it."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if sys.platform == "linux" and folder.exists():  # unreadable, or too deep for Python
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


def flush(*paths: Path) -> None:
    """Wait until these files, or these folders' lists of names, are on the disk itself."""
    for path in paths if os.name == "posix" else ():
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, writing text as UTF-8. The caller holds the course's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
