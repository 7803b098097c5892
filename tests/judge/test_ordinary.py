"""The verdict on an ordinary test, from how it ended."""

from support import nbgrader_cell

from gradefit.judge.ordinary import OrdinaryResult, ordinary_verdict
from gradefit.judge.second_tries import FOUND_LATER
from gradefit.runtime.wording import translations


def test_the_note_on_an_answer_below_its_test_is_in_the_courses_language(monkeypatch):
    monkeypatch.setitem(translations, FOUND_LATER, "translated")
    test = nbgrader_cell("test", "test_f", "assert f()", 2)
    verdict = ordinary_verdict(test, OrdinaryResult(is_found_later=True), [], OrdinaryResult)
    assert (verdict.points, verdict.notes) == (2, ["translated"])
