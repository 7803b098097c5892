"""Judges, in processes of their own."""

import os
from collections import Counter

import pytest
from support import ROOT

from gradefit.course import Course
from gradefit.judge.grader import open_grader
from gradefit.judge.pool import run_judges
from gradefit.sandbox import launching


def complain(judge, text):
    return os.write(1, text)


@pytest.mark.skipif(not launching.CAN_FORK, reason="a spawned judge cannot import this file")
def test_what_a_compiled_library_prints_stays_off_the_terminal(capfd):
    with open_grader(Course.find(ROOT), ["hw5"], confined=False) as grader:
        assert list(run_judges(grader, complain, [b"DLASCL"], 1)) == [(b"DLASCL", 6)]
    assert "DLASCL" not in capfd.readouterr().out


def own_id(judge, task):
    return os.getpid()


@pytest.mark.skipif(not launching.CAN_FORK, reason="a spawned judge cannot import this file")
def test_a_judge_is_replaced_before_it_grows_large():
    with open_grader(Course.find(ROOT), ["hw5"], confined=False) as grader:
        ids = [pid for _, pid in run_judges(grader, own_id, range(260), 1)]
    assert list(Counter(ids).values()) == [250, 10]
