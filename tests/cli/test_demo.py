"""The demo, run from a wheel installed in a virtual environment inside a course."""

import csv
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from types import SimpleNamespace

import pytest
from classroom import Graded, hand_in, small_course
from service.service_support import Service
from support import ROOT

from gradefit.cli.demo import _own_command
from gradefit.sandbox.confinement import why_not_confinable

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="assumes a POSIX layout")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("course"))
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", dist],
        cwd=ROOT,
        check=True,
    )
    venv.create(course / ".venv", symlinks=True)
    [packages] = course.glob(".venv/lib/*/site-packages")
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        wheel.extractall(packages)
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    def gradefit(*arguments, cwd):
        command = [course / ".venv/bin/python", "-m", "gradefit", *arguments]
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return SimpleNamespace(course=course, packages=packages, gradefit=gradefit)


def test_the_demo_names_a_command_that_runs_without_the_path(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert shutil.which(_own_command())


@pytest.mark.slow
def test_demo_audits_the_course_and_grades_a_class(installed, tmp_path):
    """Its exit status is also that of `gradefit audit --quick`."""
    printed = installed.gradefit("demo", "--students", "4", cwd=tmp_path)
    assert "Known mistakes" in printed
    *_, grades, feedback, report, work, mark, serve, link = printed.splitlines()
    assert mark.endswith("cd gradefit-demo && gradefit mark")
    assert serve.endswith("cd gradefit-demo && gradefit serve")
    if not why_not_confinable():
        notebook = (tmp_path / work.partition(":")[2].strip()).read_bytes()
        with Service(tmp_path / "gradefit-demo") as service:
            sent = service.ask("api/hand-in/hw1?wait=20", link.rpartition("#")[2], notebook)
        assert 0 < sent.json["score"] < sent.json["max_score"] == 90
    grades, feedback, report = (tmp_path / line.split()[-1] for line in (grades, feedback, report))
    assert "Hint" in feedback.read_text()
    assert "sample-typically-wrong" in report.read_text()
    with grades.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    points = {
        kind: [float(r["auto_score"]) for r in rows if r["student_id"] == f"sample-{kind}"]
        for kind in ("right", "blank", "partly-right", "typically-wrong")
    }
    assert points["right"] == [90] * 6
    assert points["blank"] == [0] * 6
    assert 0 < sum(points["typically-wrong"]) < sum(points["partly-right"]) < 540
    assert not list((tmp_path / "gradefit-demo").glob("**/samples"))


@pytest.mark.skipif(bool(why_not_confinable()), reason=why_not_confinable())
@pytest.mark.slow
def test_a_worker_reads_the_installation_but_no_solution_in_or_around_it(installed):
    secrets = [
        installed.packages / "gradefit/template/reference_impl/least_squares.py",
        installed.packages / "gradefit/template/source/hw1/least_squares.ipynb",
        installed.packages / "gradefit/template/samples/answers.json",
        installed.course / "source/ps/sums.ipynb",
    ]
    assert all(path.is_file() for path in secrets)
    probes = [f"open({str(path)!r})" for path in secrets]
    probes.append(f"print(open({str(installed.packages / 'libraries.pth')!r}).name[-3:])")
    hand_in(installed.course, "ada", "ps", after={"end": probes})
    installed.gradefit("grade", cwd=installed.course)
    graded = Graded.of(installed.course, "ada", "ps")
    assert (graded.errors, graded.printed) == (["PermissionError"] * 4, "pth\n")
