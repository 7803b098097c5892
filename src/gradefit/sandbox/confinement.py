"""Landlock or a user id for files, and seccomp for everything else. Linux only."""

import ctypes
import platform
import signal
import sys
import tempfile
from functools import cache
from pathlib import Path

from gradefit.sandbox.places import (
    Places,
    close_to_others,
    closed_folder_above,
    engine_copies,
    import_path,
    needed_by_python,
)
from gradefit.sandbox.user_ids import Loan, become_owner_of, has_worker_ids

_CAPABILITIES_VERSION = 0x20080522
_RAISING_LIMITS = 1 << 24
_LENDING_IDS = 0b11101011  # chown, dac_override, fowner, kill, setgid and setuid
_SET_PARENT_DEATH_SIGNAL, _SET_DUMPABLE, _SET_NO_NEW_PRIVILEGES = 1, 4, 38


def why_not_confinable(course: Path | None = None) -> str:
    """A sentence on what keeps this machine from confining a worker, or "" if nothing does."""
    if platform.system() != "Linux":
        return f"Confinement needs Linux, and this is {platform.system()}."
    if not _has_landlock() and (reason := _why_not_by_user_id(course)):
        return f"This kernel or container does not offer Landlock, and {reason}"
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError):
        return "The library libseccomp is missing (the package libseccomp2 on Debian and Ubuntu)."
    return ""


def _has_landlock() -> bool:
    try:
        from py_landlock import get_abi_version

        get_abi_version()
    except Exception:
        return False
    return True


def _why_not_by_user_id(course: Path | None) -> str:
    if _LENDING_IDS & ~_capabilities()[0] or not has_worker_ids():
        return "gradefit lacks root's right to run student code as another user."
    temporary = Path(tempfile.gettempdir()).resolve()
    for path in (Path(sys.executable), *map(Path, import_path()), temporary / "worker"):
        if path.parent.exists() and (closed := closed_folder_above(path.resolve())):
            return (
                f"other users may not enter {closed}, which holds Python or TMPDIR. "
                "Put that elsewhere, such as in /opt."
            )
    for path in (*needed_by_python(), temporary):
        if course and path.is_relative_to(course.resolve()):
            return f"the course cannot be closed while it holds {path}. Put that outside it."
    for copy in engine_copies():
        if temporary.is_relative_to(copy):  # as a clone at / does, with the whole system
            return f"gradefit's {copy} cannot be closed while it holds {temporary}. Move it."
    return ""


class Confinement:
    """A worker's restrictions: prepared in the zygote, and applied by each worker to itself."""

    def __init__(self, places: Places) -> None:
        # These need libraries that only Linux has.
        from gradefit.sandbox.landlock import FileRules
        from gradefit.sandbox.system_calls import SystemCallFilter

        self._files = FileRules(places) if _has_landlock() else None
        self.is_by_user_id = self._files is None
        self._calls = SystemCallFilter(
            allow_signals=self._files is None or self._files.keeps_signals_inside,
            allow_umask=not self.is_by_user_id,
        )
        if self.is_by_user_id:
            places.workers.chmod(0o711)
            for place in places.own:
                close_to_others(place)

    def lend_id(self, folder: Path) -> Loan | None:
        """Prepare a worker's folder, from outside. End the loan when the worker has ended."""
        return Loan(folder) if self.is_by_user_id else None

    def apply(self, scratch: Path) -> int | None:
        """Confine this process for good. Returns the listener on which forks ask, if they do."""
        if self._files:
            _give_up(_RAISING_LIMITS)  # or root could lift the ceiling on its memory
            self._files.apply(scratch)
        else:
            become_owner_of(scratch)
            _give_up(~0)
            # A change of id undoes these two. The first lets the meter see into the worker.
            _libc().prctl(_SET_DUMPABLE, 1, 0, 0, 0)
            end_with_parent()
            _libc().prctl(_SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        return self._calls.apply()


def end_with_parent() -> None:
    _libc().prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _capabilities() -> list[int]:
    """This process's effective, permitted and inheritable sets; then their high halves."""
    sets = (ctypes.c_uint32 * 6)()
    _libc().capget((ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), sets)
    return list(sets)


def _give_up(capabilities: int) -> None:
    held = _capabilities()
    kept = [bits & ~(capabilities >> 32 * (n // 3)) for n, bits in enumerate(held)]
    header = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0)
    if kept != held and _libc().capset(header, (ctypes.c_uint32 * 6)(*kept)):
        raise OSError(ctypes.get_errno(), "The worker could not give up a capability.")
