"""Asking a worker for its stack never harms it, and always gives a line."""

import re
import signal
import subprocess
import sys
import time

import pytest

BUSY = """
import sys
from gradefit.sandbox.trace_file import report_stacks
class Rows:
    def __len__(self): return len(self.index)
    index = property(lambda self: range(200))
def search(rows):
    for _ in range(10**8):
        if len(rows) < 100:
            rows = []
report_stacks(trace := open(sys.argv[1], "ab"))
print(flush=True)
search(Rows())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there are no signals")
def test_a_busy_worker_survives_being_asked_for_its_stack(tmp_path):
    trace = tmp_path / "trace"
    with subprocess.Popen([sys.executable, "-c", BUSY, trace], stdout=subprocess.PIPE) as busy:
        busy.stdout.readline()
        for _ in range(1500):
            busy.send_signal(signal.SIGUSR1)
            time.sleep(0.0002)
        busy.kill()
    assert busy.returncode == -signal.SIGKILL
    lines = set(re.findall(r"line (\S+) in search", trace.read_text()))
    assert lines
    assert lines <= {"8", "9", "10"}
