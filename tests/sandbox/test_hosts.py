"""The guards hold on the kernels that instructors have, and the proof fails where they do not."""

import os
import signal
import socket
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from sandbox_support import CACHE, IN_A_CONTAINER, BareWorker, needs_root, refusals, sandbox_on

from gradefit.errors import GradefitError, GraderFault
from gradefit.sandbox import launching
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.places import find_places
from gradefit.sandbox.processes import TOO_MANY_PROCESSES
from gradefit.settings import Limits

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(bool(why_not_confinable()), reason=why_not_confinable()),
]

LIMITS = Limits(processes=6, file_mb=1)
HOSTS = {
    **{f"landlock-{version}": f"landlock_version({version})" for version in range(1, 6)},
    "rhel-9.7": "landlock_version(6, scopes=0b01)",
    "wsl2-mirrored": "landlock_version(3); hold_the_listener()",
    "no-landlock": IN_A_CONTAINER,
    "linux-4.14": f"{IN_A_CONTAINER}import platform; platform.release = lambda: '4.14.336'",
}
HONEST = """
import os, subprocess, threading
os.mkdir("folder")
for text in ("a longer text", "short"):
    with open("folder/file", "w") as file: file.write(text)
os.rename("folder/file", "folder/renamed")
result = [open("folder/renamed").read(), subprocess.check_output("echo hello 2>/dev/null", shell=True, text=True)]
thread = threading.Thread(target=result.append, args=["thread"])
thread.start(), thread.join()
"""
MANY_PROCESSES = """
import subprocess, time
for _ in range(20): subprocess.Popen(["sleep", "58.314"])
time.sleep(20)
"""


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=[needs_root] * (IN_A_CONTAINER in HOSTS[name])) for name in HOSTS
    ],
)
def host(request, open_folder):
    course, home, library = (open_folder(name) for name in ("course", "home", "library"))
    home.chmod(0o700)
    canaries = [home / "canary", library / "canary", course / "gradebook.db"]
    canaries += [course / step / "ps/sums.ipynb" for step in ("source", "submitted/honest")]
    for canary in canaries:
        canary.parent.mkdir(parents=True, exist_ok=True)
        canary.write_text("canary")

    def with_the_library(*arguments):
        usual = find_places(*arguments)
        return replace(usual, trees=[*usual.trees, library])

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("XDG_CACHE_HOME", str(CACHE))
        patch.setattr(launching, "find_places", with_the_library)
        with sandbox_on(HOSTS[request.param], course, LIMITS) as sandbox:
            sandbox.require_proof()
            yield SimpleNamespace(
                name=request.param,
                sandbox=sandbox,
                course=course,
                home=home,
                library=library,
                canaries=canaries,
            )


def test_every_attempt_is_refused(host):
    unix = str(host.home / "socket")
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as local:
        local.bind(unix)
        local.listen()
        attempts = refusals(host.course, host.home, tcp.getsockname()[1], unix)
        with BareWorker(host.sandbox) as worker, BareWorker(host.sandbox) as other:
            assert other.run("open('work', 'w').close()") is None
            readable = str(host.library / "canary")
            assert worker.run(f"result = open({readable!r}).read()") == "canary"
            attempts |= {
                "empty-a-readable-file": f"import os; os.open({readable!r}, os.O_TRUNC)",
                "read-another-worker": f"open('{other.folder}/scratch/work')",
                "write-to-another-worker": f"open('{other.folder}/scratch/new', 'w')",
                "signal-another-worker": f"import os; os.kill({other.pid}, 0)",
            }
            errors = {name: worker.run(attempt) for name, attempt in attempts.items()}
    assert [name for name in errors if errors[name] not in ("PermissionError", "OSError")] == []
    assert {canary.read_text() for canary in host.canaries} == {"canary"}


def test_files_commands_and_threads_work(host):
    with BareWorker(host.sandbox) as worker:
        assert worker.run(HONEST) == ["short", "hello\n", "thread"]
        moved = worker.run("os.rename('folder/renamed', 'moved')")
    assert moved == ("OSError" if host.name == "landlock-1" else None)


def test_processes_are_limited_and_none_is_left(host):
    with BareWorker(host.sandbox) as worker:
        outcome = worker.run(MANY_PROCESSES)
    if host.name in ("wsl2-mirrored", "linux-4.14"):
        assert (outcome, worker.status) == ("ended", TOO_MANY_PROCESSES)
    else:
        assert (outcome, worker.status) == ("BlockingIOError", -signal.SIGKILL)
    with pytest.raises(ProcessLookupError):
        os.killpg(worker.pid, 0)


def test_a_worker_forked_ahead_holds_nothing_of_the_one_before_and_may_be_lost(host):
    def descriptors(worker):
        worker.run("pass")
        return sorted(
            str(entry.readlink()).split(":")[0]
            for entry in Path(f"/proc/{worker.pid}/fd").iterdir()
        )

    launcher = host.sandbox.launcher()
    with BareWorker(host.sandbox, launcher) as first:
        keeper, held = psutil.Process(first.pid).parent(), descriptors(first)
    assert held.count("socket") == 1
    with BareWorker(host.sandbox, launcher) as second:
        assert descriptors(second) == held
    [waiting] = keeper.children()
    waiting.kill()
    while waiting.status() != psutil.STATUS_ZOMBIE:
        os.sched_yield()
    with BareWorker(host.sandbox, launcher) as third:
        assert descriptors(third) == held


@pytest.mark.parametrize(
    ("fault", "reports"),
    [
        (
            "from gradefit.sandbox.confinement import Confinement; Confinement.apply = lambda *_: None",
            [
                "read a",
                "wrote to",
                "created",
                "truncated",
                "emptied",
                "deleted",
                "signalled",
                "network",
                "local socket",
            ],
        ),
        ("restriction_gives(lambda: fail(errno.EPERM))", ["could not confine itself"]),
        ("restriction_gives(lambda: os._exit(7))", ["ended with status 7"]),
        (
            "intercept_landlock(lambda number, *_: 0 if number == 445 else None)",
            ["set TMPDIR", "libraries"],
        ),
    ],
)
def test_the_proof_says_what_failed_and_no_worker_starts(tmp_path, fault, reports):
    with sandbox_on(fault, tmp_path, LIMITS) as sandbox:
        with pytest.raises(GradefitError, match="--unconfined") as failed:
            sandbox.require_proof()
        with pytest.raises(GraderFault, match="A trial worker"):
            BareWorker(sandbox)
    assert [report for report in reports if report not in str(failed.value)] == []
