"""The warm process. It proves confinement, loads the libraries, and forks a keeper for each judge.

Every student has whatever is in this process, so it starts with a bare environment and is never
sent a notebook, a test or a result.
"""

import ctypes
import gc
import os
import pickle
import shutil
import socket
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
import psutil

from gradefit.runtime.wording import translations
from gradefit.sandbox.confinement import Confinement
from gradefit.sandbox.inside.service import serve
from gradefit.sandbox.inside.warm_up import load_libraries, warm_up
from gradefit.sandbox.keeper import Fork, ForkedWorker, keep, run_then_exit
from gradefit.sandbox.launching import SANDBOX_FILE, Sandbox
from gradefit.sandbox.proof import could_not_confine, prove_confinement
from gradefit.sandbox.resource_limits import reserve_blas_buffers

_MADV_COLLAPSE = 25


def main() -> None:
    run_then_exit(lambda: _run(socket.socket(fileno=int(sys.argv[1])), Path.cwd()))


def _run(control: socket.socket, folder: Path) -> None:
    sandbox: Sandbox = pickle.loads((folder / SANDBOX_FILE).read_bytes())
    translations.update(sandbox.translations)
    confinement, failure = None, ""
    if sandbox.places:
        try:
            confinement = Confinement(sandbox.places)
            failure = prove_confinement(confinement, sandbox.limits, sandbox.places)
        except Exception as error:
            failure = could_not_confine(error)
    with suppress(ConnectionError):  # the grader has gone
        control.send(msgspec.json.encode(failure))
        if failure:
            print(failure, file=sys.stderr, flush=True)
            return
        warm_up(sandbox.preload)
        _ready_to_fork()
        _fork_keepers(control, partial(ForkedWorker, serve, sandbox.limits, confinement))
    with suppress(ChildProcessError):
        while True:
            os.wait()
    shutil.rmtree(folder, ignore_errors=True)  # also when the grader was killed


def _ready_to_fork() -> None:
    reserve_blas_buffers()
    gc.freeze()  # or each worker's collector would touch, and so copy, every page
    with suppress(Exception):  # it only saves time, and some containers hide what it reads
        _use_huge_pages()


def _use_huge_pages() -> None:
    """A fork and its end then have far fewer pages to go through. Old kernels just refuse."""
    advise = ctypes.CDLL(None).madvise
    advise.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)
    for region in psutil.Process().memory_maps(grouped=False):
        if region.path in ("[anon]", "[heap]") and region.rss > region.size / 2:
            advise(int(region.addr.partition("-")[0], 16), region.size, _MADV_COLLAPSE)


def _fork_keepers(control: socket.socket, fork: Fork) -> None:
    while (request := socket.recv_fds(control, 4096, 1))[1]:
        extras, [descriptor], _, _ = request
        with socket.socket(fileno=descriptor) as judge:
            if os.fork() == 0:
                control.close()
                run_then_exit(partial(_keep, fork, judge, msgspec.json.decode(extras)))


def _keep(fork: Fork, judge: socket.socket, extras: list[str]) -> None:
    if extras:
        load_libraries(extras)
        _ready_to_fork()
    keep(judge, fork)
