"""Making paths from a student's own machine work, by wrapping Python's functions for files.

`places` decides where a path leads. Nothing here gives a right: it runs under confinement.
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

from gradefit.sandbox.habits.import_hooks import after_import
from gradefit.sandbox.habits.path_mapping import DRIVE, ELSEWHERE, Places, absolute, is_within

_Function = Callable[..., Any]
_Rule = Callable[[Places, str], Any]


class _Thread(threading.local):
    is_inside = False  # the calls that a wrapped function makes are not redirected again


_thread = _Thread()
_places: Places | None = None
_exempt: list[Collection[str]] = []


@contextmanager
def as_written(paths: Collection[str]) -> Iterator[None]:
    """Within this, those paths are missing if they are missing. The collection may grow.

    One directly in /tmp or .. can still be written and read back, as it can under nbgrader.
    """
    _exempt.append(paths)
    try:
        yield
    finally:
        _exempt.pop()


def is_foreign(path: object) -> bool:
    """Whether a path plainly belongs to another machine."""
    text = _text(path)
    if not (DRIVE.match(text) or text.startswith(("/", "\\"))):
        return False
    return _places is None or not is_within(absolute(text), _places.scratch)


def redirect_into(scratch: Path) -> None:
    """Start redirecting. The files now in `scratch` are those that can be found by name."""
    global _places
    _places = Places(str(scratch))


def install() -> None:
    """Wrap the functions. They behave as ever until `redirect_into`."""
    opener = _redirected(io.open, "file", _rule_for_mode)
    builtins.open = io.open = vars(interactiveshell)["io_open"] = opener
    os.open = _redirected(os.open, "path", _rule_for_flags)
    datasource = vars(np.lib)["_datasource"]  # behind loadtxt, genfromtxt and savetxt
    datasource.open = _naming_the_file(_redirected(datasource.open, "path", _rule_for_mode))
    for name in ("stat", "lstat", "access", "listxattr"):
        if hasattr(os, name):
            setattr(os, name, _redirected(getattr(os, name), "path", _always(Places.to_inspect)))
    for name in ("chmod", "utime"):
        lenient = _skipped_in_scratch(getattr(os, name))
        setattr(os, name, _redirected(lenient, "path", _always(Places.written)))
    for module, name in ((os, "remove"), (os, "unlink"), (os, "rmdir"), (shutil, "rmtree")):
        setattr(module, name, _removing(getattr(module, name)))
    os.mkdir = _redirected(os.mkdir, "path", _always(Places.to_make))
    os.chdir = _redirected(os.chdir, "path", _always(Places.to_enter))
    os.rename, os.replace = _renaming(os.rename), _renaming(os.replace)
    shutil.copyfile = _copying(shutil.copyfile)
    os.listdir, os.scandir = _listing(os.listdir), _listing(os.scandir)
    sys.path_hooks.insert(0, _importer)
    # pandas would refuse a missing folder before it tried to open the file.
    after_import("pandas.io.common", lambda m: setattr(m, "check_parent_directory", lambda _: None))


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


def _ask(rule: _Rule, path: object) -> Any:
    """What `rule` makes of a path, or None if the path is to be used as it stands."""
    text = _text(path)
    if _places is None or _thread.is_inside or not text or "\0" in text:
        return None
    with _plainly():
        if os.path.lexists(text) and is_within(os.path.abspath(text), _places.scratch):
            return None
        place = absolute(text)
        if any(text in paths for paths in _exempt):
            if not _places.is_shared(os.path.dirname(place)):
                return None
            rule = rule if rule in (Places.to_write, Places.to_make) else Places.written
        return rule(_places, place)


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


def _rule_for_mode(mode: Any = "r", *args: Any, **kwargs: Any) -> _Rule:
    return Places.to_write if set(str(mode)) & set("wax") else Places.to_read


def _rule_for_flags(flags: int = 0, *args: Any, **kwargs: Any) -> _Rule:
    return Places.to_write if flags & os.O_CREAT else Places.to_read


def _naming_the_file(function: _Function) -> _Function:
    """numpy leaves `filename` out of its error, and the judge asks whether that is foreign."""

    @functools.wraps(function)
    def naming(path: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return function(path, *args, **kwargs)
        except FileNotFoundError as error:
            if error.filename is None and is_foreign(path):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path) from None
            raise

    return naming


def _in_scratch(*paths: Any) -> bool:
    return all(
        _places and _text(path) and is_within(os.path.realpath(_text(path)), _places.scratch)
        for path in paths
    )


def _skipped_in_scratch(function: _Function) -> _Function:
    """Confinement refuses chmod and utime everywhere, which would break shutil.copy."""

    @functools.wraps(function)
    def lenient(path: Any, *args: Any, **kwargs: Any) -> None:
        try:
            function(path, *args, **kwargs)
        except PermissionError:
            if not _in_scratch(path):
                raise

    return lenient


def _removing(function: _Function) -> _Function:
    """A given file that only stood in for the path is kept, since the given cells need it."""

    @functools.wraps(function)
    def remove(path: Any, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("dir_fd") is not None:
            function(path, *args, **kwargs)
            return
        own = _ask(Places.written, path)
        if own or not _ask(Places.to_inspect, path):
            with _plainly():
                function(own or path, *args, **kwargs)
        _ask(Places.note_removed, path)

    return remove


def _copying(function: _Function) -> Any:
    """A given file that is copied here from their Drive is already here."""

    @functools.wraps(function)
    def copy(src: Any, dst: Any, **kwargs: Any) -> Any:
        source, target = _ask(Places.to_read, src), _ask(Places.to_write, dst) or dst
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
        source, target = _ask(Places.to_read, src) or src, _ask(Places.to_write, dst) or dst
        with _plainly():
            try:
                function(source, target)
            except OSError as error:
                # The first version of Landlock lets nothing move from one folder to another.
                if error.errno != errno.EXDEV or not _in_scratch(source, target):
                    raise
                _move_by_copying(_text(source), _text(target))
        _ask(Places.note_removed, src)

    return rename


def _move_by_copying(source: str, target: str) -> None:
    if os.path.isdir(source):
        with suppress(FileNotFoundError):
            os.rmdir(target)  # as rename does, this replaces only an empty folder
        shutil.copytree(source, target)
        shutil.rmtree(source)
    else:
        shutil.copyfile(source, target)
        os.remove(source)


class _Entries:
    """What `os.scandir` returns, for entries that come from several folders."""

    def __init__(self, entries: list[Any]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> "_Entries":
        return self

    def __next__(self) -> Any:
        return next(self._entries)

    def close(self, *_: object) -> None:
        self._entries = iter(())

    __enter__, __exit__ = __iter__, close


def _listing(function: _Function) -> Any:
    gives_names = function is os.listdir

    @functools.wraps(function)
    def list_folder(path: Any = None) -> Any:
        folders = _ask(Places.to_list, path)
        if not folders:
            return function(path)
        found: dict[str, Any] = {}
        for folder in [folders] if isinstance(folders, str) else folders:
            for entry in function(folder):
                found.setdefault(entry if gives_names else entry.name, entry)
        found.pop(ELSEWHERE, None)
        return list(found) if gives_names else _Entries(list(found.values()))

    return list_folder


def _importer(entry: str) -> Any:
    """For an entry of `sys.path` that names a handed-in folder by its place on their machine."""
    if (folder := _ask(Places.to_read, entry)) and os.path.isdir(folder):
        return sys.path_hooks[-1](folder)
    raise ImportError(entry)
