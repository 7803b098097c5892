"""The way that macOS and Windows run: every judge and worker is a new process."""

import subprocess
import sys

from classroom import Graded, hand_in, small_course

AS_ON_MACOS = """
import platform
from gradefit.sandbox import launching
from gradefit.cli import main
platform.system = lambda: "Darwin"
launching.CAN_FORK = False
main()
"""


def test_grade_stops_unless_unconfined_and_then_survives_a_crash(tmp_path):
    course = small_course(tmp_path)
    hand_in(course, "ada", "ps", {"halve": "def halve(x):\n    __import__('os')._exit(1)"})

    def grade(*options):
        command = [sys.executable, "-c", AS_ON_MACOS, "grade", *options]
        return subprocess.run(command, cwd=course, capture_output=True, text=True)

    refused = grade()
    assert refused.returncode == 2
    assert "needs Linux, and this is Darwin" in refused.stderr
    assert grade("--unconfined").returncode == 0
    assert Graded.of(course, "ada", "ps").lost == {"halve"}
