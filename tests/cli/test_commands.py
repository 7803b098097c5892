import subprocess
import sys

import pytest
from support import copy_course, gradefit
from typer.testing import CliRunner

from gradefit import __version__
from gradefit.cli.app import app
from gradefit.course import Course
from gradefit.errors import GradefitError


def one_line(done):
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    return line


def test_help_and_version_do_not_wait_for_heavy_imports(tmp_path):
    assert gradefit("--version", cwd=tmp_path, expect=0).stdout == f"gradefit {__version__}\n"
    command = [sys.executable, "-X", "importtime", "-m", "gradefit", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "nbgrader", "nbformat", "sqlalchemy"}
    for name in (
        "init",
        "build",
        "collect",
        "grade",
        "feedback",
        "report",
        "export",
        "audit",
        "demo",
    ):
        assert name in done.stdout


@pytest.mark.parametrize("command", [[], ["grade"]])
def test_help_shows_no_value_beside_a_flag(command):
    shown = CliRunner().invoke(app, [*command, "--help"]).stdout
    assert "--help" in shown and "<bool>" not in shown and "[[" not in shown


def test_a_command_loads_no_web_server_and_all_of_nbgrader_still_works():
    program = """
import sys
from gradefit.own_process import begin_own_process, is_own_process
assert not is_own_process()
begin_own_process()
import gradefit.gradebook.grading
assert is_own_process() and "jupyter_server" not in sys.modules
import nbgrader.exchange, nbgrader.plugins
from nbgrader.apps import NbGraderApp
assert NbGraderApp.version.startswith("0.")
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_mistakes_get_one_clear_line(tmp_path):
    assert "not a course folder" in one_line(gradefit("grade", cwd=tmp_path))
    gradefit("init", "course", cwd=tmp_path, expect=0)
    for command in ("init", "demo"):
        assert "not an empty folder" in one_line(gradefit(command, "course", cwd=tmp_path))
    assert "Choose: hw1, hw2" in one_line(gradefit("build", "hw9", cwd=tmp_path / "course/source"))
    (tmp_path / "course/grader_tests/hw1/line.py").write_text("\nimport missing_package")
    assert "line.py, line 2" in one_line(gradefit("build", "hw1", cwd=tmp_path / "course"))


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("c.Gradefit.cell_second = 3", "did you mean cell_seconds"),
        ("c.GradeFit.late_percent_per_day = 10", "c.GradeFit; did you mean c.Gradefit"),
        ("c.gradefit.timezone = 'UTC'", "c.gradefit; did you mean c.Gradefit"),
        ("c.Gardefit.jobs = 1", "c.Gardefit; did you mean c.Gradefit"),
        ("c.Gradefit.memory_mb = '2 GB'", "must be a number"),
        ("c.Gradefit.call_seconds = 0", "above 0"),
        ("c.Gradefit.late_percent_per_day = -1", "0 or more"),
        ("c.Gradefit.timezone = 'Mars'", "Europe/Paris"),
        ("c.Gradefit.unconfined = 'no'", "True or False"),
        ("c.LateSubmissionPlugin.penalty_method = 'zero'", "late_percent_per_day"),
        ("c.Gradefit.cell_seconds = ", "did not load"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, words):
    with pytest.raises(GradefitError, match=words):
        Course.find(copy_course(tmp_path, config=setting))


def test_no_real_section_is_taken_for_a_mistyped_one(tmp_path):
    from nbgrader.apps import NbGraderApp

    real = {
        base.__name__ for each in NbGraderApp().all_configurable_classes() for base in each.mro()
    }
    assert "Autograde" in real
    config = "\n".join(f"c.{name}.enabled = True" for name in (*real, "GradefitHook"))
    assert Course.find(copy_course(tmp_path, config=config)).config.GradefitHook.enabled
