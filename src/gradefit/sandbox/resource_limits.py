"""The limits that the kernel holds a worker to."""

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from gradefit.settings import Limits

if sys.platform != "win32":
    import resource

MB = 2**20
# The most that libraries imported by a notebook may take, on top of its limit. Together, pandas,
# SciPy, scikit-learn and seaborn take 160 MB.
LIBRARY_BYTES = 256 * MB
# For the worker's own needs: figures, outputs, and gaps in the heap.
MARGIN_BYTES = 16 * MB
_THREAD_STACK_BYTES = 2 * MB  # all of a stack counts as data, used or not, and the default is 8 MB
_SPARE_PROCESSES = 1000


def limit_resources(limits: Limits, scratch: Path) -> None:
    """Limit this process's memory, files and processes for good. Call it before confinement."""
    if sys.platform == "win32":
        return
    _set_limit(resource.RLIMIT_FSIZE, limits.file_mb * MB)
    _set_limit(resource.RLIMIT_CORE, 0)
    _set_limit(resource.RLIMIT_NOFILE, 128)
    if sys.platform == "linux":  # elsewhere the meter alone watches memory
        _limit_memory(limits.memory_mb * MB, scratch)
        # This counts all of the user's threads. It only holds a runaway until the keeper sees it.
        with suppress(OSError):
            running = int(Path("/proc/loadavg").read_bytes().split()[3].split(b"/")[1])
            _set_limit(resource.RLIMIT_NPROC, running + limits.processes + _SPARE_PROCESSES)


def _limit_memory(allowed: float, scratch: Path) -> None:
    address_space, data = _memory_mapped()
    most = data + allowed + MARGIN_BYTES
    # Unlike RLIMIT_AS, this leaves out mapped files, and address space that is only reserved.
    _set_limit(resource.RLIMIT_DATA, most, ceiling=most + LIBRARY_BYTES)
    _set_limit(resource.RLIMIT_AS, address_space + allowed + 2048 * MB)
    threading.stack_size(_THREAD_STACK_BYTES)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _LibraryAllowance(scratch))


def _set_limit(kind: int, amount: float, ceiling: float = 0) -> None:
    inherited = resource.getrlimit(kind)[1]
    highest = sys.maxsize if inherited == resource.RLIM_INFINITY else inherited
    resource.setrlimit(kind, (min(int(amount), highest), min(int(max(amount, ceiling)), highest)))


def _memory_mapped() -> tuple[int, int]:
    """The bytes of this process's address space, and of its data."""
    pages = Path("/proc/self/statm").read_bytes().split()
    return int(pages[0]) * resource.getpagesize(), int(pages[5]) * resource.getpagesize()


def reserve_blas_buffers() -> None:
    """Have the BLAS of NumPy and of SciPy, if loaded, map the 32 MB that its first call needs.

    Left until later, that would count as the student's, and BLAS ends a process that cannot get it.
    """
    if numpy := sys.modules.get("numpy"):
        square = numpy.ones((128, 128))  # smaller products do without the buffer
        square @ square
        if blas := sys.modules.get("scipy.linalg.blas"):
            blas.dgemm(1, square, square)


class _LibraryAllowance:
    """An import hook that raises the memory limit by what loading a library takes.

    A notebook then has the same room whether or not the zygote had loaded that library.
    """

    def __init__(self, scratch: Path) -> None:
        self._scratch = f"{scratch}{os.sep}"
        self._pid = os.getpid()  # the worker's children may not read their own size
        self._is_loading = False

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if self._is_loading or os.getpid() != self._pid:
            return None
        spec = PathFinder.find_spec(name, path, target)
        loader = spec.loader if spec else None
        if isinstance(loader, SourceFileLoader) and not loader.path.startswith(self._scratch):
            vars(loader)["exec_module"] = lambda module: self._load(loader, module)
        return spec

    def _load(self, loader: SourceFileLoader, module: ModuleType) -> None:
        vars(loader).pop("exec_module", None)
        limit, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        before, had_blas = _memory_mapped()[1], "scipy.linalg.blas" in sys.modules
        resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
        self._is_loading = True
        try:
            loader.exec_module(module)
            if not had_blas and "scipy.linalg.blas" in sys.modules:
                reserve_blas_buffers()
        finally:
            self._is_loading = False
            taken = max(0, _memory_mapped()[1] - before)
            resource.setrlimit(resource.RLIMIT_DATA, (min(limit + taken, ceiling), ceiling))
