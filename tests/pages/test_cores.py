import os
import sys

import pytest
from support import copy_course

from gradefit.course import Course
from gradefit.pages import cores

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere one core is used")


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "is_own_process", lambda: True)
    return Course.find(copy_course(tmp_path, config="c.Gradefit.jobs = 2"))


@pytest.mark.parametrize(("size", "is_shared"), [(0, False), (39, False), (101, True)])
def test_each_item_gets_its_own_answer_in_order(course, size, is_shared):
    found = list(cores.on_every_core(course, lambda n: (-n, os.getpid()), range(size), ""))
    assert [(n, answer) for n, (answer, _) in found] == [(n, -n) for n in range(size)]
    assert any(pid != os.getpid() for _, (_, pid) in found) == is_shared


def test_a_failure_in_another_process_reaches_the_caller(course, tmp_path):
    def work(number):
        return number == 70 and (tmp_path / "absent").read_text()

    with pytest.raises(FileNotFoundError, match="absent"):
        list(cores.on_every_core(course, work, range(100), ""))
