"""The files that a notebook finds beside it, and those that it leaves there."""

import importlib.util
import os
import py_compile
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from gradefit.files import write_files
from gradefit.names import SECRET, TIMESTAMP
from gradefit.notebooks.syntax import defined_names

# A student's own files come along, as in nbgrader, but not a whole virtual environment.
MOST_FILES = 200
_MOST_READ = 200_000  # characters of a module
_CODE_THEN_DATA = {".py": 0, ".ipynb": 2} | dict.fromkeys(
    (".png", ".jpg", ".jpeg", ".gif", ".pdf", ".html"), 3
)


class Files:
    def __init__(
        self,
        released: dict[str, bytes],
        own_folder: Path | None,
        room: float,
        answered: Collection[str] = (),
    ) -> None:
        """`room` is the most bytes that are copied in from `own_folder`, and out again.

        Of the released files, only those in `answered` give way to the student's own.
        """
        self._released, self._room = dict(released), room
        not_theirs = {*released, TIMESTAMP, SECRET}.difference(answered)
        self.own: dict[str, Path] = {}
        found = _files_in(own_folder) if own_folder else ()
        in_order = sorted(found, key=lambda pair: _CODE_THEN_DATA.get(pair[1].suffix.lower(), 1))
        for name, path in in_order:
            if len(self.own) == MOST_FILES:
                break
            if name not in not_theirs and path.stat().st_size <= room:
                self.own[name] = path
                self._released.pop(name, None)
                room -= path.stat().st_size

    def names_in(self, module: str) -> frozenset[str]:
        """What a module that the student handed in defines; nothing, for any other module."""
        stem = module.rpartition(".")[2]
        for name, path in self.own.items():
            if f"/{name}".endswith((f"/{stem}.py", f"/{stem}/__init__.py")):
                with suppress(OSError):
                    return defined_names(path.read_text("utf-8-sig", "replace")[:_MOST_READ])
        return frozenset()

    def has_module(self, module: str) -> bool:
        """Whether the scratch folder has it, released or handed in, in any of its folders."""
        package = module.partition(".")[0]
        paths = (PurePosixPath(name) for name in (*self._released, *self.own))
        return any(p.suffix == ".py" and package in (p.stem, *p.parent.parts) for p in paths)

    def copy_into(self, scratch: Path) -> None:
        write_files(scratch, self._released)
        for name, content in self._released.items():
            if name.endswith(".py") and (compiled := _bytecode(content, name)):
                write_files(scratch, {importlib.util.cache_from_source(name): compiled})
        for name, path in self.own.items():
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                if not (scratch / name).exists():  # as a released file, on a disk that ignores case
                    shutil.copyfile(path, scratch / name)

    def written_in(self, scratch: Path | None) -> dict[str, bytes]:
        """The files that are new or changed, the smallest first, as far as there is room."""
        written: dict[str, bytes] = {}
        room = self._room
        found = _files_in(scratch) if scratch else ()
        for name, path in sorted(found, key=lambda pair: pair[1].stat().st_size):
            if len(written) == MOST_FILES or path.stat().st_size > room:
                break
            with suppress(OSError):
                content = path.read_bytes()
                own = self.own.get(name)
                if content != (own.read_bytes() if own else self._released.get(name)):
                    written[name] = content
                    room -= len(content)
        return written


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each plain file and its relative name, outside hidden folders and never through a link."""
    for parent, folders, names in os.walk(folder):
        deep = len(Path(parent).relative_to(folder).parts) >= 20
        folders[:] = sorted(
            name
            for name in folders
            if not (deep or name.startswith((".", "__")) or name == "site-packages")
        )
        for path in (Path(parent, name) for name in sorted(names)):
            with suppress(OSError):
                if path.is_file() and not path.is_symlink():
                    yield path.relative_to(folder).as_posix(), path


@cache
def _bytecode(source: bytes, name: str) -> bytes:
    """A released module, compiled once rather than by every worker. Empty if it has an error."""
    with tempfile.TemporaryDirectory() as folder:
        module, compiled = Path(folder, "module.py"), Path(folder, "module.pyc")
        module.write_bytes(source)
        by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
        py_compile.compile(str(module), str(compiled), name, invalidation_mode=by_hash, quiet=2)
        return compiled.read_bytes() if compiled.exists() else b""
