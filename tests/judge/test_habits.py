"""The sample notebooks in cases/notebooks.json (model-written, model-labelled), graded by command."""

import json
import re
from pathlib import Path

import pytest
from classroom import Graded, hand_in_case, results
from support import copy_course, gradefit

from gradefit.exercises.verdict import Outcome

pytestmark = pytest.mark.slow

CASES = {
    case["id"]: case
    for case in json.loads((Path(__file__).parent / "cases/notebooks.json").read_bytes())
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    assignments = {case["assignment"] for case in CASES.values()}
    course = copy_course(tmp_path_factory.mktemp("course"), *assignments)
    for case in CASES.values():
        hand_in_case(course, case)
    gradefit("grade", cwd=course, expect=1)
    return course


def of(course, name):
    return Graded.of(course, name, CASES[name]["assignment"])


@pytest.mark.parametrize("name", CASES)
def test_case_is_marked_as_it_says(course, name):
    graded, case = of(course, name), CASES[name]
    lost = {exercise: graded[exercise] for exercise in graded.lost}
    if case["expect"] == "same":
        assert graded.points == of(course, case["same_as"]).points
        return
    allowed = case["expect"].split(" or ")
    is_held = any(verdict.outcome is Outcome.HELD for verdict in lost.values())
    if allowed == ["held"] or ("held" in allowed and is_held):
        assert [verdict.outcome for verdict in lost.values()] == [Outcome.HELD]
        result = results(course, case["assignment"])[name]
        assert [mark.points for mark in result.marks if not mark.by_marker].count(None) == 1
        return
    at_most = case.get("at_most", {})
    may_earn_all = {exercise for exercise, share in at_most.items() if share == 1}
    assert set(lost) | may_earn_all == set(at_most), [
        verdict.as_text() for verdict in lost.values()
    ]
    for exercise, verdict in lost.items():
        assert verdict.outcome is not Outcome.HELD
        share = verdict.points / verdict.max_points
        assert case.get("at_least", {}).get(exercise, 0) <= share <= at_most[exercise]


@pytest.mark.parametrize("name", ["numpy_star", "cd_up_only", "seterr4", "shadow_gradient"])
def test_given_cells_show_what_they_always_show(course, name):
    given = [
        c for c in of(course, name).notebook.cells if c.metadata.get("nbgrader", {}).get("locked")
    ]
    outputs = [output for cell in given for output in cell.get("outputs", [])]
    assert [output.evalue for output in outputs if output.output_type == "error"] == []
    assert not any("is waiting for" in output.get("text", "") for output in outputs)


def test_a_verdict_names_only_the_help_that_raised_its_mark(course):
    graded = of(course, "names_what_helped")
    for name in ("temperature_fit", "fahrenheit_fit"):
        assert re.findall(r"`(\w+)`", " ".join(graded[name].notes)) == ["cal_a_b"]
    assert graded["doubling_time"].notes == []
    assert "builds on `predict`" in of(course, "carries_help_on")["mse"].notes[0]


def test_a_shortcut_is_named_with_its_line(course):
    summary = of(course, "polyfit_package")["cal_a_b"].summary
    assert "`numpy.polyfit`" in summary
    assert "line 2 of utils/helpers.py" in summary
    assert "line 2 of cell" in of(course, "default_argument")["sigmoid"].summary


def test_showing_the_figure_first_loses_only_a_little(course):
    verdict = of(course, "show_then_gca")["plot_roc"]
    assert [check.label for check in verdict.checks if not check.passed] == ["The Axes is returned"]


def test_an_absent_package_is_named(course):
    assert of(course, "absent_package")["mse"].package == "torch"


def test_a_saved_figure_reaches_the_marker(course):
    saved = course / "autograded/savefig_dir/hw1/figures/fit.png"
    assert saved.read_bytes().startswith(b"\x89PNG")
