"""What a stand-in accepts from a worker."""

from types import SimpleNamespace

import pytest

from gradefit.exercises import Close, Exercise, File, call
from gradefit.judge.stand_ins import _StandIn


def total(path, how):
    with open(path) as file:  # noqa: PTH123
        return {"sum": sum, "max": max}[how](map(float, file))


EXERCISE = Exercise(total, compare=Close(why="exact"))


@EXERCISE.check()
def two_numbers(rng):
    """Two numbers"""
    yield call(File("numbers.txt", "1\n2"), "sum")


@pytest.fixture
def stand_in(tmp_path):
    (tmp_path / "scratch").mkdir()
    for name in ("scratch/mine.txt", "private.txt"):
        (tmp_path / name).write_text("3\n4")
    [function] = (
        _StandIn(EXERCISE, SimpleNamespace(scratch=tmp_path / "scratch"), set()).value().parts
    )
    return lambda *args, **kwargs: function(*args, **kwargs)[0]


def test_text_is_a_path_only_where_the_checks_pass_a_file(stand_in):
    assert stand_in("mine.txt", "max") == 4
    assert stand_in(how="sum", path="mine.txt") == 7


def test_a_path_must_lead_into_the_scratch_folder(stand_in):
    with pytest.raises(ValueError, match="beside the notebook"):
        stand_in(path="../private.txt", how="sum")
