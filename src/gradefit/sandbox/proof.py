"""Proving confinement before any student's code runs: a throwaway worker tries our canaries."""

import inspect
import os
import shlex
import signal
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path

import msgspec

from gradefit.sandbox.confinement import Confinement
from gradefit.sandbox.keeper import ForkedWorker
from gradefit.sandbox.places import Places
from gradefit.settings import Limits

_PATIENCE_SECONDS = 120
_FILES_TRIED, _SHARED_FILES_TRIED, _PLACES_NAMED = 3, 1000, 20

Action = Callable[[], object]
# Each action, under the sentence that reports its wrong outcome.
Actions = dict[str, Action]


def could_not_confine(error: Exception) -> str:
    return f"A trial worker could not confine itself ({error!r})."


def prove_confinement(confinement: Confinement, limits: Limits, places: Places) -> str:
    """Have a worker try what it must and must not do. Returns what went wrong, or ""."""
    with ExitStack() as stack:
        folder, neighbour = (_worker_folder(stack, places.workers) for _ in range(2))
        forbidden = _file_canaries(neighbour / "scratch") | _other_canaries(stack)
        if loan := confinement.lend_id(neighbour):
            stack.callback(loan.end)
        ways_in = _ways_in(places, confinement.is_by_user_id)
        trial = partial(_trial, forbidden, ways_in, _needs(places, folder / "scratch"))
        worker = ForkedWorker(trial, limits, confinement)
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


def _worker_folder(stack: ExitStack, workers_folder: Path) -> Path:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=workers_folder)))
    (folder / "scratch").mkdir()
    return folder


def _ways_in(places: Places, by_permissions: bool) -> dict[Path, list[Action]]:
    """For each private place, what would show that it is open. None of it changes anything."""
    ways: dict[Path, list[Action]] = {}
    home = places.home if by_permissions else []  # Landlock opens only what it is told to
    for place in (*places.own, *places.others, *home):
        files = islice(_files_in(place), _FILES_TRIED)
        ways[place] = [
            partial(_open, file, mode) for file in files for mode in (os.O_RDONLY, os.O_WRONLY)
        ]
        if not os.path.lexists(place):
            ways[place].append(partial(_create, place))
        elif by_permissions:  # Landlock lets a worker into a folder, but not at its files
            ways[place].append(partial(os.chdir, place))
    return ways


def _files_in(place: Path) -> Iterator[Path]:
    with suppress(OSError):
        for path in chain([place], place.rglob("*")):
            if path.is_file() and not path.is_symlink():
                yield path


def _open(file: Path, mode: int = os.O_RDONLY) -> None:
    os.close(os.open(file, mode))


def _create(file: Path) -> None:
    _open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL)
    file.unlink()


def _needs(places: Places, scratch: Path) -> Actions:
    """On some file systems Landlock refuses everything, which would cost every mark."""
    needs: Actions = {
        f"A trial worker could not read Python's libraries in {Path(file).parent}; install them "
        "on a local disk, for all users to read.": partial(_open, Path(file))
        for file in (inspect.__file__, msgspec.__file__)
    }
    for folder in places.shared:
        files = list(islice(_files_in(folder), _SHARED_FILES_TRIED))
        sentence = f"A trial worker could not read the shared data; let all users read {folder}."
        needs[sentence] = partial(_open_all, [folder, *files])
    sentence = "A trial worker could not write in its folder; set TMPDIR to one on a local disk."
    needs[sentence] = (scratch / "own").touch
    return needs


def _open_all(files: list[Path]) -> None:
    for file in files:
        _open(file)


def _file_canaries(folder: Path) -> Actions:
    """In another worker's folder."""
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
    ways_in: dict[Path, list[Action]],
    needs: Actions,
    channel: socket.socket,
    folder: Path,
    confine: Callable[[Path], None],
) -> None:
    try:
        confine(folder / "scratch")
    except Exception as error:
        failure = could_not_confine(error)
    else:
        wrong = [sentence for sentence, action in forbidden.items() if _succeeds(action)]
        wrong += [sentence for sentence, action in needs.items() if not _succeeds(action)]
        if opened := [place for place, ways in ways_in.items() if any(map(_succeeds, ways))]:
            wrong.append(_how_to_close(opened))
        failure = " ".join(wrong)
    channel.sendall(msgspec.json.encode(failure.encode(errors="replace").decode()))


def _how_to_close(opened: list[Path]) -> str:
    # What does not exist yet is closed by its folder.
    places = {place if os.path.lexists(place) else place.parent for place in opened}
    outermost = sorted(str(place) for place in places if places.isdisjoint(place.parents))
    return (
        f"A trial worker reached private files. Close them with `chmod o-rwx "
        f"{shlex.join(outermost[:_PLACES_NAMED])}`, or put them below a folder that only root "
        "may enter."
    )


def _succeeds(action: Action) -> bool:
    try:
        action()
    except OSError:
        return False
    return True
