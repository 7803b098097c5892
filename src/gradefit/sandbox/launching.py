"""Starting workers: as forks of a warm process on Linux, and as new processes elsewhere."""

import multiprocessing
import os
import pickle
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol
from weakref import WeakSet

import msgspec
import psutil

import gradefit
from gradefit.errors import GradefitError, GraderFault
from gradefit.files import cache_folder, remove_tree
from gradefit.runtime.wording import translations
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.places import Places, find_places, import_path
from gradefit.sandbox.processes import Family
from gradefit.sandbox.resource_limits import limit_resources
from gradefit.settings import Limits

CAN_FORK = sys.platform == "linux"
SANDBOX_FILE = "sandbox.pickle"
DOCKER_RUN = 'docker run --rm -it -p 127.0.0.1:8740:8740 -v "${PWD}:/private/course" gradefit'

# One thread each: the cores are shared out by --jobs, and sums come out the same every time.
REPEATABLE = {"PYTHONHASHSEED": "0"} | dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"
)


class Launcher(Protocol):
    """Runs one worker at a time, for one judge."""

    def start(self, folder: Path, channel: socket.socket) -> int:
        """Start a worker in `folder` that serves `channel`. Returns its process id."""

    def stop(self) -> int:
        """End the worker and all that it started. Returns its status, or TOO_MANY_PROCESSES."""


@dataclass
class Sandbox:
    """Where the workers of one run come from. A copy tells the zygote how to prepare them."""

    folder: Path
    limits: Limits
    preload: Sequence[str]
    translations: dict[str, str]  # so that a worker words a result as the judge does
    places: Places | None  # None if workers run unconfined
    zygote: "Zygote | None" = None

    def launcher(self, extras: Sequence[str] = ()) -> Launcher:
        """Where workers are forked, they find the `extras` already imported."""
        return _ForkLauncher(self.zygote, extras) if self.zygote else _SpawnLauncher(self)

    def require_proof(self) -> None:
        """Wait for the zygote's trial of confinement, and stop the command unless it held.

        After a failed trial the zygote starts no worker, whether or not this is called.
        """
        if self.zygote and (failure := self.zygote.trial_failure()):
            raise _not_confined(failure)


def _not_confined(reason: str) -> GradefitError:
    return GradefitError(
        f"Student code cannot be confined here. {reason}\n"
        "To grade in a container, run `docker build -t gradefit .` in gradefit's clone, and then "
        f"in the course's folder:\n  {DOCKER_RUN} grade\n"
        "Or pass --unconfined (c.Gradefit.unconfined = True for nbgrader) to run student code "
        "with your own rights."
    )


@contextmanager
def open_sandbox(
    root: Path,
    limits: Limits,
    preload: Sequence[str],
    confined: bool,
    private: Sequence[Path] = (),
    shared: Sequence[Path] = (),
) -> Iterator[Sandbox]:
    """Provide workers for the course at `root`. The zygote warms up in the background.

    The proof fails unless the course and the `private` paths are closed, and the `shared` open.
    """
    if confined and (reason := why_not_confinable(root)):
        raise _not_confined(reason)
    folder = Path(tempfile.mkdtemp(prefix="gradefit-")).resolve()
    with ExitStack() as stack:
        stack.callback(remove_tree, folder)
        places = find_places(folder, root, private, shared) if confined else None
        sandbox = Sandbox(folder, limits, preload, translations, places)
        if CAN_FORK:
            (folder / SANDBOX_FILE).write_bytes(pickle.dumps(sandbox))
            sandbox.zygote = stack.enter_context(closing(Zygote(folder)))
        yield sandbox


class Zygote:
    """The warm process, as the one that starts it sees it."""

    def __init__(self, folder: Path) -> None:
        self._log = folder / "log"
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self.keepers: WeakSet[socket.socket] = WeakSet()  # this process's sockets to them
        engine = str(Path(gradefit.__file__).parent.parent)
        program = (
            f"import sys; path = {import_path()!r}; sys.path[:] = [*path, {engine!r}]\n"
            "from gradefit.sandbox.zygote import main; sys.path[:] = path; main()"
        )
        with theirs, self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program, str(theirs.fileno())],
                cwd=folder,
                env=_bare_environment(folder),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def trial_failure(self) -> str:
        """What went wrong in its trial of confinement, or "" if nothing did."""
        with suppress(ConnectionError):
            if message := self.control.recv(2**16, socket.MSG_PEEK):  # left for the next caller
                return msgspec.json.decode(message, type=str)
        raise GradefitError(self.why_it_ended())

    def why_it_ended(self) -> str:
        if lines := self._log.read_text("utf-8", "replace").splitlines():
            return f"The process that starts workers failed: {lines[-1]}"
        return "The process that starts workers ended without a message."

    def close(self) -> None:
        """Let it end, which it does once its keepers have."""
        for connection in (self.control, *self.keepers):
            connection.close()
        self._process.wait()


def _bare_environment(folder: Path) -> dict[str, str]:
    environment = REPEATABLE | {
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the address space
        # Freed memory is used again, rather than given back and zeroed anew for each figure.
        "MALLOC_MMAP_THRESHOLD_": str(2**24),
        "MALLOC_TRIM_THRESHOLD_": str(2**25),
        "USER": "student",  # for getpass, since the list of users cannot be read
        "LOGNAME": "student",
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "XDG_CACHE_HOME": str(cache_folder()),  # matplotlib's font list, which is slow to make
    }
    if "LD_LIBRARY_PATH" in os.environ:  # some Pythons cannot start without it
        environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
    return environment


class _ForkLauncher:
    """Asks a keeper of its own, which the zygote forks, for each worker."""

    def __init__(self, zygote: Zygote, extras: Sequence[str]) -> None:
        self._zygote = zygote
        self._keeper, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        zygote.keepers.add(self._keeper)
        with theirs, suppress(ConnectionError):  # reported when the keeper does not answer
            socket.send_fds(zygote.control, [msgspec.json.encode(extras)], [theirs.fileno()])

    def start(self, folder: Path, channel: socket.socket) -> int:
        return self._ask(os.fsencode(folder), [channel.fileno()])

    def stop(self) -> int:
        return self._ask(b"stop", [])

    def _ask(self, request: bytes, descriptors: list[int]) -> int:
        try:
            socket.send_fds(self._keeper, [request], descriptors)
            return int(self._keeper.recv(32))
        except (ConnectionError, ValueError):
            raise GraderFault(self._zygote.why_it_ended()) from None


class _SpawnLauncher:
    """Starts each worker as a new, unconfined Python process."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._process: Any = None

    def start(self, folder: Path, channel: socket.socket) -> int:
        os.environ.update(REPEATABLE)
        arguments = (channel, folder, self._sandbox)
        self._process = multiprocessing.get_context("spawn").Process(target=_serve, args=arguments)
        self._process.start()
        return int(self._process.pid)

    def stop(self) -> int:
        self._process.join(0.05)  # lets one that is already dying report its own status
        for member in Family(self._process.pid).find():
            with suppress(psutil.Error):
                member.kill()
        self._process.kill()
        self._process.join()
        return int(self._process.exitcode)


def _serve(channel: socket.socket, folder: Path, sandbox: Sandbox) -> None:
    from gradefit.sandbox.inside.service import serve
    from gradefit.sandbox.inside.warm_up import warm_up

    os.chdir(folder)
    translations.update(sandbox.translations)
    warm_up(sandbox.preload)
    serve(channel, folder, partial(limit_resources, sandbox.limits))
