"""Figures that the text quotes from the data."""

import pytest
from nbformat.v4 import new_markdown_cell
from support import copy_course, nbgrader_cell, write_notebook

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.releasing import build
from gradefit.release.quoted import numbers_in


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("about 1.53, or 11.5.", ["1.53", "11.5"]),
        ("−2698.9 and $-51$", ["-2698.9", "-51"]),
        (r"\$44,800, $44{,}800$ or -\$3", ["44,800", "44,800", "-3"]),
        ("1.5x - 2698.9", ["1.5", "-2698.9", "2698.9"]),
        ("[1,2] .5 1.5e-3", ["1", "2", ".5", "1.5e-3"]),
        ("1970-2005, 1970–2005", ["1970", "-2005", "2005", "1970", "2005"]),
        ("斜率为1.53，截距为-2699", ["1.53", "-2699"]),
    ],
)
def test_numbers_are_read_whole(text, numbers):
    assert list(numbers_in(text)) == numbers


def built(folder, returned):
    cells = [
        new_markdown_cell("The slope is 1.53, and the intercept −2699.", id="story"),
        nbgrader_cell("written", "why", "**Model answer.** It misses by 12.4.", 1),
    ]
    write_notebook(copy_course(folder) / "source/ps/lines.ipynb", cells)
    (folder / "grader_tests/ps").mkdir(parents=True)
    (folder / "grader_tests/ps/quoted.py").write_text(f"def quoted():\n    return {returned}")
    return build(Course.find(folder), ["ps"])


def test_figures_that_agree_are_released(tmp_path):
    assert built(tmp_path, {"story": ["1.53", "-2699"], "why": ["12.4"]})


@pytest.mark.parametrize(
    ("returned", "words"),
    [
        ({"story": ["1.5"]}, r"ps/quoted.py.*\n  lines.ipynb, cell story should say: 1.5$"),
        ({"story": ["2699", "12.4"], "why": ["12"]}, r"2699; 12.4\n.* why should say: 12$"),
        ({"gone": ["1"]}, "no cell has the id gone"),
        ({"story": [1.53]}, "a list of strings"),
        ({"story": "1.53"}, "a list of strings"),
        ("1 / 0", r"quoted.py, line 2\): ZeroDivisionError"),
    ],
)
def test_a_stale_figure_is_refused(tmp_path, returned, words):
    with pytest.raises(GradefitError, match=words):
        built(tmp_path, returned)
    assert not (tmp_path / "release").exists()
