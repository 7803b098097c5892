"""Which data files and limits an assignment's marks rest on."""

from dataclasses import dataclass

import pytest
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.gradebook.digests import assignment_digest
from gradefit.settings import Limits


@pytest.fixture
def course(tmp_path):
    copy_course(tmp_path)
    for name in ("one", "two"):
        write_notebook(tmp_path / f"source/{name}/a.ipynb", [nbgrader_cell("given", "x", "x = 1")])
    return tmp_path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def digest(course):
    return assignment_digest(Course.find(course), "one")


@pytest.mark.parametrize(
    ("tests", "file", "counts"),
    [
        ("", "grader_tests/one/any.csv", True),
        ("", "grader_tests/two/sales.csv", False),
        ("", "grader_tests/sales.csv", False),
        ("open(HERE / 'data/own.csv')", "grader_tests/data/sales.csv", False),
        ("open(HERE / f'{name}.csv')", "grader_tests/two/sales.csv", False),
        ("print(f'{n}', '*', 'Done.')", "grader_tests/sales.csv", False),
        ("open(HERE / 'data/sales.csv')", "grader_tests/data/sales.csv", True),
        ("open(HERE / 'two' / 'sales.csv')", "grader_tests/two/sales.csv", True),
        ("import grader_tests.two.shared", "grader_tests/two/shared.csv", True),
        ("open(HERE / f'case-{n}.csv')", "grader_tests/case-3.csv", True),
        ("open(HERE / ('case%d.csv' % n))", "grader_tests/case3.csv", True),
        ("open(HERE / (name + '.csv'))", "reference_impl/sales.csv", True),
        ("list((HERE / 'cases').iterdir())", "grader_tests/cases/first", True),
        ("open(HERE / 'index.txt')", "grader_tests/listed.csv", True),
    ],
)
def test_a_data_file_counts_where_the_tests_can_name_it(course, tests, file, counts):
    write(course / "grader_tests/one/__init__.py", tests)
    write(course / "grader_tests/two/shared.py", "open(HERE / 'shared.csv')")
    write(course / "grader_tests/index.txt", "listed.csv")
    digests = {digest(course)}
    for content in ("1", "2"):
        write(course / file, content)
        digests.add(digest(course))
    assert len(digests) == (3 if counts else 1)


@pytest.mark.parametrize(
    ("setting", "counts"),
    [("memory_mb = 1024", False), ("memory_mb = 2048", True), ("cell_seconds = 10", True)],
)
def test_a_limit_counts_once_it_is_set(course, setting, counts):
    before = digest(course)
    with (course / "nbgrader_config.py").open("a") as config:
        config.write(f"\nc.Gradefit.{setting}\n")
    assert (digest(course) != before) == counts


def test_a_later_versions_limit_changes_nothing(course, monkeypatch):
    @dataclass(frozen=True)
    class Later(Limits):
        open_files: float = 100

    before = digest(course)
    for module in ("settings", "gradebook.digests"):
        monkeypatch.setattr(f"gradefit.{module}.Limits", Later)
    assert digest(course) == before
