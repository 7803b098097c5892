"""Making paths from a student's own machine work, by wrapping Python's functions for files.

`path_mapping` decides where a path leads. Nothing here gives a right: it runs under confinement.
"""

import builtins
import errno
import functools
import io
import os
import shutil
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from IPython.core import interactiveshell
from wrapt import register_post_import_hook

from gradefit.sandbox.habits.path_mapping import PathMapping, absolute, is_within

_Function = Callable[..., Any]
_Rule = Callable[[PathMapping, str], str | None]


class _Thread(threading.local):
    is_inside = False  # the calls that a wrapped function makes are not redirected again


_thread = _Thread()
_mapping: PathMapping | None = None
_exempt: Collection[str] = ()


@contextmanager
def as_written(paths: Collection[str]) -> Iterator[None]:
    """Within this, those paths are missing if they are missing. The collection may grow.

    One directly in /tmp or .. can still be written and read back, as it can under nbgrader.
    """
    global _exempt
    _exempt = paths
    try:
        yield
    finally:
        _exempt = ()


def redirect_into(scratch: Path) -> None:
    """Start redirecting. The files now in `scratch` are those that can be found by name."""
    global _mapping
    _mapping = PathMapping(str(scratch))


def install() -> None:
    """Wrap the functions. They behave as ever until `redirect_into`."""
    opener = _redirected(io.open, "file", _for_mode)
    builtins.open = io.open = vars(interactiveshell)["io_open"] = opener
    os.open = _redirected(os.open, "path", _for_flags)
    source: Any = np.lib.npyio.DataSource  # behind loadtxt, genfromtxt and savetxt
    source.open = _opening_for_numpy(source.open)
    os.chmod, os.utime = _skipped_in_scratch(os.chmod), _skipped_in_scratch(os.utime)
    rules: dict[_Rule, tuple[str, ...]] = {
        PathMapping.to_read: ("stat", "lstat", "access", "listxattr"),
        PathMapping.to_list: ("listdir", "scandir"),
        PathMapping.to_enter: ("chdir",),
        PathMapping.to_write: ("mkdir",),
        PathMapping.written: ("chmod", "utime"),
    }
    for rule, names in rules.items():
        for name in vars(os).keys() & names:
            setattr(os, name, _redirected(getattr(os, name), "path", _always(rule)))
    for name in ("glob", "rglob"):  # these first ask whether the folder is there
        setattr(Path, name, _searching(getattr(Path, name)))
    for module, name in ((os, "remove"), (os, "unlink"), (os, "rmdir"), (shutil, "rmtree")):
        setattr(module, name, _removing(getattr(module, name)))
    os.rename, os.replace = _renaming(os.rename), _renaming(os.replace)
    shutil.copyfile = _copying(shutil.copyfile)
    sys.path_hooks.insert(0, _importer)
    # pandas would refuse a missing folder before it tried to open the file.
    register_post_import_hook(_skip_folder_check, "pandas.io.common")


def _skip_folder_check(module: Any) -> None:
    if hasattr(module, "check_parent_directory"):  # if not, private_names says so
        module.check_parent_directory = lambda path: None


def _text(path: Any) -> str:
    """A path as text, or "" for a descriptor or anything else."""
    with suppress(TypeError):
        return os.fsdecode(path)
    return ""


@contextmanager
def _plainly() -> Iterator[None]:
    earlier, _thread.is_inside = _thread.is_inside, True
    try:
        yield
    finally:
        _thread.is_inside = earlier


def _ask(rule: _Rule, path: object) -> str | None:
    """What `rule` makes of a path, or None if the path is to be used as it stands."""
    text = _text(path)
    if _mapping is None or _thread.is_inside or not text or "\0" in text:
        return None
    with _plainly():
        if os.path.lexists(text) and is_within(os.path.abspath(text), _mapping.scratch):
            return None
        place = absolute(text)
        if text in _exempt:
            if not _mapping.is_shared(os.path.dirname(place)):
                return None
            rule = rule if rule is PathMapping.to_write else PathMapping.written
        return rule(_mapping, place)


def _redirected(function: _Function, parameter: str, choose: Callable[..., _Rule]) -> Any:
    """`function` with its first argument redirected. `choose` is given the other arguments."""

    @functools.wraps(function)
    def redirected(*args: Any, **kwargs: Any) -> Any:
        if not args and parameter in kwargs:
            args = (kwargs.pop(parameter),)
        if args and kwargs.get("dir_fd") is None:
            args = (_ask(choose(*args[1:], **kwargs), args[0]) or args[0], *args[1:])
        with _plainly():
            return function(*args, **kwargs)

    return redirected


def _always(rule: _Rule) -> Callable[..., _Rule]:
    return lambda *args, **kwargs: rule


def _for_mode(mode: Any = "r", *args: Any, **kwargs: Any) -> _Rule:
    return PathMapping.to_write if set(str(mode)) & set("wax") else PathMapping.to_read


def _for_flags(flags: int = 0, *args: Any, **kwargs: Any) -> _Rule:
    return PathMapping.to_write if flags & os.O_CREAT else PathMapping.to_read


def _opening_for_numpy(method: _Function) -> _Function:
    def open_file(source: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        target = _ask(_for_mode(*args, **kwargs), path) or path
        try:
            with _plainly():
                return method(source, target, *args, **kwargs)
        except FileNotFoundError as error:
            error.filename = path  # numpy leaves it out, and the judge reads it
            error.errno, error.strerror = errno.ENOENT, os.strerror(errno.ENOENT)
            raise

    return open_file


def _searching(method: _Function) -> _Function:
    def search(folder: Path, *args: Any, **kwargs: Any) -> Any:
        return method(Path(_ask(PathMapping.to_list, folder) or folder), *args, **kwargs)

    return search


def _skipped_in_scratch(function: _Function) -> Any:
    """Confinement refuses chmod and utime everywhere, which would break shutil.copy."""

    @functools.wraps(function)
    def lenient(path: Any, *args: Any, **kwargs: Any) -> None:
        try:
            function(path, *args, **kwargs)
        except PermissionError:
            if not _in_scratch(path):
                raise

    return lenient


def _in_scratch(*paths: Any) -> bool:
    return all(
        _mapping and _text(path) and is_within(os.path.realpath(_text(path)), _mapping.scratch)
        for path in paths
    )


def _removing(function: _Function) -> _Function:
    """A given file that was only found by its name is kept, since the given cells need it."""
    redirected = _redirected(function, "path", _always(PathMapping.written))

    @functools.wraps(function)
    def remove(path: Any, *args: Any, **kwargs: Any) -> None:
        is_given = _ask(PathMapping.to_read, path) != _ask(PathMapping.written, path)
        if not is_given or kwargs.get("dir_fd") is not None:
            redirected(path, *args, **kwargs)

    return remove


def _copying(function: _Function) -> Any:
    """A given file that is copied here from their Drive is already here."""

    @functools.wraps(function)
    def copy(src: Any, dst: Any, **kwargs: Any) -> Any:
        source, target = _ask(PathMapping.to_read, src), _ask(PathMapping.to_write, dst) or dst
        if source != os.path.abspath(target):
            with _plainly():
                function(source or src, target, **kwargs)
        return dst

    return copy


def _renaming(function: _Function) -> Any:
    @functools.wraps(function)
    def rename(src: Any, dst: Any, **kwargs: Any) -> None:
        if any(descriptor is not None for descriptor in kwargs.values()):
            function(src, dst, **kwargs)
            return
        source = _ask(PathMapping.to_read, src) or src
        target = _ask(PathMapping.to_write, dst) or dst
        with _plainly():
            try:
                function(source, target)
            except OSError as error:
                # The first version of Landlock lets nothing move from one folder to another.
                if error.errno != errno.EXDEV or not _in_scratch(source, target):
                    raise
                _move_by_copying(source, target)

    return rename


def _move_by_copying(source: Any, target: Any) -> None:
    if os.path.isdir(source):
        with suppress(FileNotFoundError):
            os.rmdir(target)  # as rename does, this replaces only an empty folder
        shutil.copytree(source, target)
        shutil.rmtree(source)
    else:
        shutil.copyfile(source, target)
        os.remove(source)


def _importer(entry: str) -> Any:
    """For an entry of `sys.path` that names a handed-in folder by its place on their machine."""
    if (folder := _ask(PathMapping.to_read, entry)) and os.path.isdir(folder):
        return sys.path_hooks[-1](folder)
    raise ImportError(entry)
