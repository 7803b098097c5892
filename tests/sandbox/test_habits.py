"""What works on a student's own machine works in the worker, and what is outside stays shut."""

import errno
import os
import signal

import pytest
from classroom import Graded, hand_in, small_course
from sandbox import library_habits, path_habits
from support import gradefit

from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.habits import in_series, paths
from gradefit.sandbox.habits.path_mapping import PathMapping
from gradefit.sandbox.trace_file import IN_SERIES, report_stacks

pytestmark = pytest.mark.skipif(bool(why_not_confinable()), reason=why_not_confinable())

CASES = library_habits.CASES | path_habits.CASES
OWN_FILES = {
    "table.csv": "a,b\n1,2\n",
    "notes.txt": "outer",
    "lib/notes.txt": "inner",
    "lib/mine.py": "VALUE = 5",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """One notebook has every habit, so that each library is imported once."""
    real = tmp_path_factory.mktemp("real")
    (real / "data.txt").write_text("CANARY")
    course = small_course(tmp_path_factory.mktemp("course"))
    start = [library_habits.START, f"{path_habits.START}REAL = {str(real)!r}"]
    cells = [*start, *(code for code, _ in CASES.values())]
    folder = hand_in(course, "ada", "ps", after={"setup": cells})
    (folder / "lib").mkdir()
    for name, text in OWN_FILES.items():
        (folder / name).write_text(text)
    gradefit("grade", "--jobs", 1, cwd=course, expect=0)
    return Graded.of(course, "ada", "ps")


@pytest.mark.parametrize("name", CASES)
def test_habit(graded, name):
    code, expected = CASES[name]
    [cell] = [cell for cell in graded.notebook.cells if cell.source == code]
    said = [output.get("text") or output.get("evalue", "") for output in cell.outputs]
    assert "".join(said).strip() == expected


def test_habits_cost_nothing(graded):
    assert graded.lost == set()


def test_rename_is_done_by_copying_where_the_kernel_refuses_it(tmp_path, monkeypatch):
    def refuse(src, dst):
        raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))

    scratch = tmp_path / "scratch"
    (scratch / "a/b").mkdir(parents=True)
    (scratch / "a/b/file").write_text("kept")
    (scratch / "old").write_text("replaced")
    (tmp_path / "outside").touch()
    monkeypatch.setattr(paths, "_mapping", PathMapping(str(scratch)))
    rename = paths._renaming(refuse)

    rename(scratch / "a/b", scratch / "c")
    rename(scratch / "c/file", scratch / "old")
    assert (scratch / "old").read_text() == "kept"
    assert sorted(path.name for path in scratch.rglob("*")) == ["a", "c", "old"]
    with pytest.raises(OSError, match=os.strerror(errno.EXDEV)):
        rename(tmp_path / "outside", scratch / "mine")


@pytest.mark.parametrize(
    ("ending", "is_traced"),
    [
        ("os.kill(os.getpid(), 9)", True),
        ("signal.raise_signal(15)", True),
        ("os.kill(os.getpid(), 0)", False),
    ],
)
def test_a_worker_that_kills_itself_leaves_its_stack(tmp_path, ending, is_traced):
    with (tmp_path / "trace").open("wb") as trace:
        leave = os._exit
        if (child := os.fork()) == 0:
            try:
                signal.signal(15, signal.SIG_DFL)
                report_stacks(trace)
                exec(compile(ending, "<cell 1>", "exec"))
            finally:
                leave(0)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]) == is_traced
    assert ("<cell 1>" in (tmp_path / "trace").read_text()) == is_traced


@pytest.mark.parametrize(
    ("work", "times"),
    [
        ("Parallel()([task]); Parallel(1)([task]); multiprocessing.Pool(1).map(abs, [1])", 0),
        ("Parallel(2)([task]); multiprocessing.Pool(2).map(abs, [1])", 1),
        ("multiprocessing.Pool().map(abs, [1])", 1),
        ("Parallel(-1, prefer='threads')([task])", 1),
        ("effective_n_jobs(-1)", 1),
    ],
)
def test_work_for_several_cores_is_reported_once(tmp_path, work, times):
    import joblib

    with (tmp_path / "trace").open("wb") as trace:
        if (child := os.fork()) == 0:
            try:
                in_series.install()
                report_stacks(trace)
                exec(f"import multiprocessing; task = delayed(abs)(1); {work}", {**vars(joblib)})
                os._exit(0)
            finally:
                os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    assert (IN_SERIES in (tmp_path / "trace").read_bytes()) == bool(times)
