"""Starting workers: as forks of a warm process on Linux, and as new processes elsewhere."""

import json
import multiprocessing
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Protocol

import psutil

import gradefit
from gradefit.errors import GradefitError, GraderFault
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.processes import family
from gradefit.sandbox.readable import import_path, readable_files
from gradefit.settings import Limits

CAN_FORK = sys.platform == "linux"

# One thread each: the cores are shared out by --jobs, and sums come out the same every time.
REPEATABLE = {"PYTHONHASHSEED": "0"} | dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"
)


class Launcher(Protocol):
    """Runs one worker at a time, for one judge."""

    def start(self, folder: Path, channel: socket.socket) -> int:
        """Returns the worker's process id."""

    def stop(self) -> int:
        """Ends the worker and all that it started. Returns its exit status."""


@dataclass(frozen=True)
class Sandbox:
    """Where the workers of one run come from."""

    folder: Path
    limits: Limits
    preload: Sequence[str]
    zygote: socket.socket | None

    def launcher(self) -> Launcher:
        return _Forks(self.zygote, self.folder) if self.zygote else _Spawns(self)


def require_confinement() -> None:
    if reason := why_not_confinable():
        raise GradefitError(
            f"Student code cannot be confined here: {reason}. Grade on a recent Linux, or pass "
            "--unconfined (c.Gradefit.unconfined = True for nbgrader) "
            "to run it with your own rights."
        )


@contextmanager
def open_sandbox(
    root: Path, limits: Limits, preload: Sequence[str], confined: bool, private: Sequence[Path] = ()
) -> Iterator[Sandbox]:
    """`root` is the course. The zygote warms up in the background from here on."""
    if confined:
        require_confinement()
    folder = Path(tempfile.mkdtemp(prefix="gradefit-")).resolve()
    try:
        if not CAN_FORK:
            yield Sandbox(folder, limits, preload, None)
            return
        closed = [root, *private, Path.home(), folder]
        orders = {
            "limits": asdict(limits),
            "preload": list(preload),
            "readable": asdict(readable_files(closed)) if confined else None,
        }
        (folder / "orders.json").write_text(json.dumps(orders), encoding="utf-8")
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            zygote = _start_zygote(folder, theirs)
        try:
            yield Sandbox(folder, limits, preload, ours)
        finally:
            ours.close()
            zygote.wait()
    finally:
        remove_tree(folder)


def _start_zygote(folder: Path, control: socket.socket) -> "subprocess.Popen[bytes]":
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gradefit")
    environment = REPEATABLE | {
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the address space
        # Freed memory is used again, rather than given back and zeroed anew for each figure.
        "MALLOC_MMAP_THRESHOLD_": str(2**24),
        "MALLOC_TRIM_THRESHOLD_": str(2**25),
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "XDG_CACHE_HOME": str(cache),  # matplotlib's font list, which is slow to make
    }
    if "LD_LIBRARY_PATH" in os.environ:  # some Pythons cannot start without it
        environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
    engine = str(Path(gradefit.__file__).parent.parent)
    program = (
        f"import sys; path = {import_path()!r}; sys.path[:] = [*path, {engine!r}]\n"
        "from gradefit.sandbox.zygote import main; sys.path[:] = path; main()"
    )
    with (folder / "log").open("wb") as log:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", program, str(control.fileno())],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[control.fileno()],
            start_new_session=True,
        )


def remove_tree(folder: Path) -> None:
    """Remove a scratch folder, whatever a student did to it."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if CAN_FORK and folder.exists():  # unreadable folders, or deeper than Python can follow
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


class _Forks:
    def __init__(self, zygote: socket.socket, folder: Path) -> None:
        self._log = folder / "log"
        self._keeper, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, suppress(ConnectionError):  # reported when the keeper does not answer
            socket.send_fds(zygote, [b"."], [theirs.fileno()])

    def start(self, folder: Path, channel: socket.socket) -> int:
        return self._ask(os.fsencode(folder), [channel.fileno()])

    def stop(self) -> int:
        return self._ask(b"stop", [])

    def _ask(self, request: bytes, descriptors: list[int]) -> int:
        try:
            socket.send_fds(self._keeper, [request], descriptors)
            return int(self._keeper.recv(32))
        except (ConnectionError, ValueError):
            lines = self._log.read_text("utf-8", "replace").splitlines() or ["no message"]
            raise GraderFault(f"The process that starts workers failed: {lines[-1]}") from None


class _Spawns:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._process: Any = None

    def start(self, folder: Path, channel: socket.socket) -> int:
        os.environ.update(REPEATABLE)
        arguments = (channel, folder, self._sandbox.limits, self._sandbox.preload)
        self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=arguments)
        self._process.start()
        return int(self._process.pid)

    def stop(self) -> int:
        self._process.join(0.05)  # lets one that is already dying report its own status
        for member in family(self._process.pid):
            with suppress(psutil.Error):
                member.kill()
        self._process.kill()
        self._process.join()
        return int(self._process.exitcode)


def _serve(channel: socket.socket, folder: Path, limits: Limits, preload: Sequence[str]) -> None:
    from gradefit.sandbox.inside.service import serve
    from gradefit.sandbox.inside.warm_up import warm_up

    os.chdir(folder)
    warm_up(preload)
    serve(channel, folder, limits, lambda scratch: None)
