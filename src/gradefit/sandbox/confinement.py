"""Landlock for files, seccomp for everything else. Linux only; needs no root."""

import ctypes
import platform
from pathlib import Path

from gradefit.sandbox.readable import Readable

_CAPABILITIES_VERSION, _CAP_SYS_RESOURCE = 0x20080522, 24


def why_not_confinable() -> str:
    """A sentence on what keeps this machine from confining a worker, or "" if nothing does."""
    if platform.system() != "Linux":
        return f"Confinement needs Linux, and this is {platform.system()}."
    try:
        from py_landlock import get_abi_version

        get_abi_version()
    except Exception:
        return "This kernel or container does not offer Landlock."
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError):
        return "The library libseccomp is missing (the package libseccomp2 on Debian and Ubuntu)."
    return ""


class Confinement:
    """A worker's restrictions: prepared in the zygote, and applied by each worker to itself."""

    def __init__(self, readable: Readable, workers_folder: Path) -> None:
        # These need libraries that only Linux has.
        from gradefit.sandbox.landlock import FileRules
        from gradefit.sandbox.system_calls import SystemCallFilter

        self._files = FileRules(readable, workers_folder)
        self._calls = SystemCallFilter(allow_signals=self._files.keeps_signals_inside)
        libc = ctypes.CDLL(None, use_errno=True)
        self._get_capabilities, self._set_capabilities = libc.capget, libc.capset

    def apply(self, scratch: Path) -> int | None:
        """Confine this process for good. Returns the listener on which forks ask, if they do."""
        self._give_up_raising_limits()
        self._files.apply(scratch)
        return self._calls.apply()

    def _give_up_raising_limits(self) -> None:
        """Root, as in most containers, could otherwise lift the ceiling on its memory."""
        header = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0)
        sets = (ctypes.c_uint32 * 6)()  # effective, permitted, inheritable; then their high halves
        self._get_capabilities(header, sets)
        if sets[1] & 1 << _CAP_SYS_RESOURCE:
            sets[:3] = [bits & ~(1 << _CAP_SYS_RESOURCE) for bits in sets[:3]]
            if self._set_capabilities(header, sets):
                raise OSError(ctypes.get_errno(), "The worker could not give up a capability.")
