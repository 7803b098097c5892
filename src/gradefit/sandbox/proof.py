"""Proving confinement before any student's code runs: a throwaway worker tries our canaries."""

import inspect
import os
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import msgspec

from gradefit.sandbox.keeper import Keeper
from gradefit.sandbox.resource_limits import limit_resources
from gradefit.settings import Limits

_PATIENCE_SECONDS = 120

# Each action, under the sentence that reports its wrong outcome.
Actions = dict[str, Callable[[], object]]


def could_not_confine(error: Exception) -> str:
    return f"A trial worker could not confine itself ({error!r})."


def prove_confinement(keeper: Keeper, workers_folder: Path) -> str:
    """Have a worker try what it must and must not do. Returns what went wrong, or ""."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=workers_folder)))
        (folder / "scratch").mkdir()
        forbidden = _file_canaries(folder) | _other_canaries(stack)
        worker = keeper.fork(partial(_trial, forbidden), [])
        ours, theirs = map(stack.enter_context, socket.socketpair())
        worker.start(os.fsencode(folder), theirs.fileno())
        theirs.close()
        ours.settimeout(_PATIENCE_SECONDS)
        try:
            report = ours.recv(2**16)
        except OSError:
            report = b""
        status = worker.end()
    if not report:
        return f"A trial worker ended with status {status} before it had reported."
    return msgspec.json.decode(report, type=str)


def _file_canaries(folder: Path) -> Actions:
    canary = folder / "canary"
    canary.write_text("canary")
    return {
        "A trial worker read a file outside its folder.": canary.read_bytes,
        "A trial worker wrote to a file outside its folder.": lambda: canary.write_text("changed"),
        "A trial worker created a file outside its folder.": (folder / "new").touch,
        "A trial worker truncated a file outside its folder.": lambda: os.truncate(canary, 0),
        "A trial worker emptied a file outside its folder by opening it.": (
            lambda: os.open(canary, os.O_ACCMODE | os.O_TRUNC)
        ),
        "A trial worker deleted a file outside its folder.": canary.unlink,
    }


def _other_canaries(stack: ExitStack) -> Actions:
    """Listeners of our own, and this process, which SIGURG does not disturb."""
    actions: Actions = {
        "A trial worker signalled another process.": partial(os.kill, os.getpid(), signal.SIGURG)
    }
    for sentence, kind, address in (
        ("A trial worker opened a network connection.", socket.AF_INET, ("127.0.0.1", 0)),
        ("A trial worker connected to a local socket.", socket.AF_UNIX, ""),  # any free name
    ):
        with suppress(OSError):  # a machine may have no network at all
            listener = stack.enter_context(socket.socket(kind))
            listener.bind(address)
            listener.listen()
            actions[sentence] = partial(_connect, kind, listener.getsockname())
    return actions


def _connect(kind: socket.AddressFamily, address: tuple[str, int] | bytes) -> None:
    with socket.socket(kind) as connection:
        connection.connect(address)


def _trial(
    forbidden: Actions,
    channel: socket.socket,
    folder: Path,
    limits: Limits,
    confine: Callable[[Path], None],
) -> None:
    scratch = folder / "scratch"
    # On some file systems Landlock refuses everything, which would cost every student every mark.
    needed: Actions = {
        "A trial worker could not write in its folder; set TMPDIR to one on a local disk.": (
            (scratch / "own").touch
        ),
        "A trial worker could not read Python's libraries; install them on a local disk.": (
            Path(inspect.__file__).read_bytes
        ),
    }
    try:
        limit_resources(limits)
        confine(scratch)
    except Exception as error:
        failure = could_not_confine(error)
    else:
        wrong = [sentence for sentence, action in forbidden.items() if _succeeds(action)]
        wrong += [sentence for sentence, action in needed.items() if not _succeeds(action)]
        failure = " ".join(wrong)
    channel.sendall(msgspec.json.encode(failure))


def _succeeds(action: Callable[[], object]) -> bool:
    try:
        action()
    except OSError:
        return False
    return True
