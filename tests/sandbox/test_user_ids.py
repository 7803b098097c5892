"""What confinement by user id must see to, where Landlock would have. The guards are elsewhere."""

import json
import os
import stat
import subprocess
from pathlib import Path

import pytest
from classroom import Graded, hand_in, small_course
from sandbox_support import (
    IN_A_CONTAINER,
    BareWorker,
    gradefit_after,
    needs_root,
    run_program,
    sandbox_on,
)
from support import ROOT

from gradefit.runtime.failures import Kind
from gradefit.sandbox import confinement
from gradefit.sandbox.meter import Meter
from gradefit.sandbox.places import engine_copies, find_places, installed_from
from gradefit.sandbox.user_ids import WORKER_IDS
from gradefit.settings import Limits

pytestmark = needs_root

LIMITS = Limits(file_mb=1)
OWN_ID = "import os; result = os.getuid()"
CHILDREN_FILL_MEMORY = """
import os, time
for _ in range(3):
    if os.fork() == 0:
        held = b"x" * 150 * 2**20
        time.sleep(5)
        os._exit(0)
time.sleep(5)
"""
PROVE_THEN_GRADE = """
from pathlib import Path
import gradefit
from gradefit.course import Course
from gradefit.judge.grader import open_grader
with open_grader(Course.find(Path.cwd()), [], confined=True, closed=[Path("{closed}")]):
    print(gradefit.grade_submission(".", "ps", "source/ps/sums.ipynb").score)
"""


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture(scope="module")
def sandbox(open_folder):
    with sandbox_on(IN_A_CONTAINER, open_folder("course"), LIMITS) as sandbox:
        sandbox.require_proof()
        yield sandbox


@pytest.fixture(params=["/tmp", "/dev/shm"])
def stray(request):
    path = Path(request.param, f"gradefit-test-{os.getpid()}")
    yield path
    subprocess.run(["rm", "-rf", path], check=True)


def test_workers_that_run_at_once_have_different_ids_and_no_rights(sandbox):
    with BareWorker(sandbox) as one, BareWorker(sandbox) as other:
        ids = {one.run(OWN_ID), other.run(OWN_ID)}
        status = one.run("result = open('/proc/self/status').read()")
    assert len(ids) == 2
    assert ids <= set(WORKER_IDS)
    fields = {line.split(":")[0]: line.split()[1:] for line in status.splitlines()}
    assert len({*fields["Uid"], *fields["Gid"], *fields["Groups"]}) == 1
    assert (fields["CapPrm"], fields["NoNewPrivs"]) == (["0" * 16], ["1"])


def test_what_is_left_where_anyone_may_write_is_private_and_goes_with_its_worker(sandbox, stray):
    with BareWorker(sandbox) as one, BareWorker(sandbox) as other:
        leave = f"import os; os.umask(0); os.mkdir('{stray}'); open('{stray}/note', 'w').close()"
        assert one.run(leave) is None
        assert other.run(f"open('{stray}/note')") == "PermissionError"
    assert not stray.exists()


def test_an_id_that_already_owns_files_is_passed_over_and_keeps_them(sandbox, stray):
    with BareWorker(sandbox) as first:
        user = first.run(OWN_ID)
    stray.touch()
    os.chown(stray, user, user)
    with BareWorker(sandbox) as second:
        assert second.run(OWN_ID) != user
    assert stray.exists()


def test_it_counts_towards_the_limit_on_disk(sandbox, stray):
    with BareWorker(sandbox) as worker:
        assert worker.run(f"import os; os.mkdir('{stray}')") is None
        meter = Meter(worker.pid, worker.folder, LIMITS)
        worker.run(f"for n in range(6): open(f'{stray}/{{n}}', 'wb').write(bytes(900_000))")
        assert meter.excess() is Kind.DISK


def test_a_reused_id_gets_nothing_of_its_last_user(sandbox):
    with BareWorker(sandbox) as first:
        assert first.run("open('work', 'w').close()") is None
    with BareWorker(sandbox) as second:
        # Other tests may hold ids, so the old files are given to this one.
        for path in first.folder.rglob("*"):
            os.chown(path, second.run(OWN_ID), -1)
        os.chown(first.folder, -1, second.run(OWN_ID))
        assert second.run(f"open('{first.folder}/scratch/work')") == "PermissionError"


@pytest.fixture(scope="module")
def course(open_folder):
    course = small_course(open_folder("course"), "c.Gradefit.memory_mb = 200")
    hand_in(course, "ada", "ps", after={"end": CHILDREN_FILL_MEMORY})
    return course


def test_the_course_is_closed_and_children_are_metered_without_the_right_to_trace(course):
    course.chmod(0o775)
    before = (ROOT / "reference_impl").stat().st_ctime_ns
    done = gradefit_after(IN_A_CONTAINER, "grade", cwd=course)
    assert done.returncode == 0, done.stderr
    assert (mode(course), mode(course.parent)) == (0o770, 0o755)
    assert (ROOT / "reference_impl").stat().st_ctime_ns == before
    assert "200 MB" in str(Graded.of(course, "ada", "ps").own_outputs)


@pytest.mark.slow
def test_the_proof_names_what_is_open_elsewhere_and_changes_none_of_it(open_folder):
    home, exchange, results, data = map(open_folder, ("home", "exchange", "results", "data"))
    results.chmod(0o777)
    data.chmod(0o700)
    config = f"c.Exchange.root = '{exchange}'; c.Gradefit.shared_data = ['{data}']"
    course = small_course(open_folder("course"), config)
    program = IN_A_CONTAINER + PROVE_THEN_GRADE.format(closed=results / "results.json")

    said = run_program(program, cwd=course, env={"HOME": str(home)}).stderr
    assert f"`chmod o-rwx {exchange} {home} {results}`" in said
    assert f"let all users read {data}" in said
    assert [*map(mode, (home, exchange, results, data))] == [0o755, 0o755, 0o777, 0o700]
    assert not any(results.iterdir())

    subprocess.run(["chmod", "o-rwx", exchange, home, results], check=True)
    data.chmod(0o755)
    assert run_program(program, cwd=course, env={"HOME": str(home)}).stdout == "10.0\n"


def test_the_clone_is_closed_around_its_virtual_environment(monkeypatch, open_folder):
    clone = open_folder("clone")
    for name in (".git", ".venv/lib", "reference_impl", "src/gradefit"):
        (clone / name).mkdir(parents=True)
    monkeypatch.setattr("gradefit.__file__", str(clone / "src/gradefit/__init__.py"))
    monkeypatch.setattr("sys.prefix", str(clone / ".venv"))
    places = find_places(open_folder("workers"), open_folder("course"), [], []).own
    closed = {place.name for place in places if place.parent == clone}
    assert closed == {".git", "reference_impl", "src"}
    (clone / "reference_impl").rmdir()  # now it is another project, which includes the engine
    assert clone not in engine_copies()


@pytest.mark.parametrize("editable", [False, True])
def test_only_a_clone_that_was_copied_from_is_taken_from_pips_record(
    monkeypatch, tmp_path, editable
):
    (tmp_path / "src/gradefit").mkdir(parents=True)
    record = json.dumps({"url": tmp_path.as_uri(), "dir_info": {"editable": editable}})
    monkeypatch.setattr("importlib.metadata.PathDistribution.read_text", lambda *_: record)
    assert (tmp_path in installed_from()) is not editable
    assert tmp_path not in engine_copies()


def test_a_python_out_of_reach_or_inside_the_course_is_named(monkeypatch, open_folder):
    course, closed = open_folder("course"), open_folder("closed")
    closed.chmod(0o700)
    monkeypatch.setattr(confinement, "_has_landlock", lambda: False)
    monkeypatch.setattr(confinement, "import_path", list)
    monkeypatch.setattr(confinement, "needed_by_python", lambda: [course / ".venv"])
    monkeypatch.setattr("sys.executable", str(closed / "python"))
    assert f"may not enter {closed}" in confinement.why_not_confinable()
    closed.chmod(0o755)
    assert confinement.why_not_confinable() == ""
    assert f"holds {course}/.venv" in confinement.why_not_confinable(course)
    monkeypatch.setattr(confinement, "engine_copies", lambda: [Path("/")])
    assert "gradefit's / cannot be closed" in confinement.why_not_confinable()
