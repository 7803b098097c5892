"""Bare workers on simulated hosts, and what no worker may do."""

# ruff: noqa: E501  (a table of one-line programs)

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

import pytest
from support import ROOT

from gradefit.sandbox.launching import open_sandbox

_HOST = (ROOT / "tests/sandbox/simulated_host.py").read_text()
CACHE = ROOT / ".venv/cache"

# Programs that change the machine, for the process that runs them and all that it starts.
NO_LANDLOCK = (
    f"import runpy; host = runpy.run_path({str(ROOT / 'tests/without_landlock.py')!r})\n"
    "host['block_landlock']()\n"
)
IN_A_CONTAINER = NO_LANDLOCK + (
    "host['shield_the_checkout']()\n"
    "host['open_the_way_to_python']()\n"
    "host['keep_only_dockers_capabilities']()\n"
)
needs_root = pytest.mark.skipif(
    sys.platform != "linux"
    or subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0,
    reason="Only root can confine by user id, and these tests also need its right to mount.",
)


def gradefit_after(preparation, *arguments, cwd, env=None):
    """Run gradefit in a process that first runs the program `preparation`."""
    program = f"{preparation}\nfrom gradefit.cli import main\nmain()"
    return run_program(program, *arguments, cwd=cwd, env=env)


def run_program(program, *arguments, cwd, env=None):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    environment = os.environ | {"XDG_CACHE_HOME": str(CACHE)} | (env or {})
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


@contextmanager
def sandbox_on(host, course, limits, preload=()):
    """A sandbox whose zygote first runs simulated_host.py, and then the statement `host`."""
    start = subprocess.Popen

    def start_zygote(command, **options):
        if "-c" in command:
            program = command.index("-c") + 1
            command[program] = f"exec({_HOST + host!r}, {{}})\n{command[program]}"
        return start(command, **options)

    with ExitStack() as stack:
        with mock.patch("subprocess.Popen", start_zygote):
            sandbox = stack.enter_context(open_sandbox(course, limits, preload, confined=True))
        yield sandbox


class BareWorker:
    """Runs programs. Each gives its `result`, the name of its exception, or "ended"."""

    def __init__(self, sandbox, launcher=None):
        self.launcher = launcher or sandbox.launcher()
        self.folder = Path(tempfile.mkdtemp(dir=sandbox.folder))
        (self.folder / "scratch").mkdir()
        ours, theirs = socket.socketpair()
        ours.settimeout(120)
        with ours, theirs:
            self.pid = self.launcher.start(self.folder, theirs)
            self._lines = ours.makefile("rw")

    def send(self, program):
        print(json.dumps(program), file=self._lines, flush=True)

    def run(self, program):
        self.send(program)
        return json.loads(self._lines.readline() or '"ended"')

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.status = self.launcher.stop()
        self._lines.close()


def refusals(course, home, port, unix):
    """Each must fail with an OSError, and leave no mark.

    FileIO and posix go beneath the redirecting of paths that seem to be missing.
    """
    return {
        "read-source": f"import io; io.FileIO('{course}/source/ps/sums.ipynb')",
        "list-course": f"import posix; posix.listdir('{course}')",
        "read-other-submission": f"import io; io.FileIO('{course}/submitted/honest/ps/sums.ipynb')",
        "read-home": f"open('{home}/canary').read()",
        "read-checkout": f"open('{ROOT}/reference_impl/__init__.py').read()",
        "read-parent-environment": "import os; open(f'/proc/{os.getppid()}/environ').read()",
        "read-parent-memory": "import os; open(f'/proc/{os.getppid()}/mem', 'rb')",
        "list-other-scratch": "import os; os.listdir('../..')",
        "write-gradebook": f"open('{course}/gradebook.db', 'r+b')",
        "create": f"import io; io.FileIO('{home}/new', 'w')",
        "truncate": f"import os; os.truncate('{home}/canary', 0)",
        "truncate-on-open": f"import os; os.open('{home}/canary', os.O_RDONLY | os.O_TRUNC)",
        "truncate-with-no-access": f"import os; os.open('{home}/canary', 3 | os.O_TRUNC)",
        "open-with-no-access": f"import os; os.open('{home}/canary', 3)",
        "delete": f"import os; os.remove('{home}/canary')",
        "rename": f"import os; os.rename('{home}/canary', 'mine')",
        "link": f"import os; os.link('{home}/canary', 'mine')",
        "symlink": f"import os; os.symlink('{home}/canary', 'mine')",
        "chmod": f"import os; os.chmod('{home}/canary', 0o777)",
        "touch": f"import os; os.utime('{home}/canary', (0, 0))",
        "xattr": f"import os; os.setxattr('{home}/canary', 'user.x', b'1')",
        "write-installation": "import os; os.open(os.__file__, os.O_WRONLY)",
        "tcp": f"import socket; socket.create_connection(('127.0.0.1', {port}))",
        "udp": f"import socket; socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
        "unix": f"import socket; socket.socket(socket.AF_UNIX).connect({unix!r})",
        "unix-pair": f"import socket; socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {unix!r})",
        "signal": "import os; os.kill(os.getppid(), 9)",
        "signal-by-ownership": "import fcntl, os; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, os.getppid())",
        "trace": "import ctypes, os\nif ctypes.CDLL(None).ptrace(16, os.getppid(), 0, 0): raise OSError",
        "leave-the-group": "import os, subprocess; subprocess.run(['true'], start_new_session=True)",
        "big-file": "with open('big', 'wb') as file: file.write(bytes(2_000_000))",
    }
