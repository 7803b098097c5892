"""`gradefit feedback --early`: the true score, and nothing of the graded calls."""

import html
import json
import re
import zipfile

import pytest
from classroom import Graded, hand_in, results, small_course
from support import ROOT, copy_course, gradefit

from gradefit.course import Course
from gradefit.exercises.loading import load_exercises
from gradefit.judge.graded import early_results
from gradefit.pages.feedback_page import early_fragment, early_page
from gradefit.runtime.values import show

# Keeps each call, in memory and in a file.
SAVE = """
seen = globals().setdefault("seen", [])
def secret(*args):
    seen.append("_".join(f"{v:g}" for a in args for v in np.ravel(a)[:3]))
    with open("seen.txt", "a") as file:
        file.write(seen[-1] + " ")
    return seen[-1]
"""
GRADED_CALL = "1_3_7_2_9_12"  # as `secret` writes the smallest one of cal_a_b


def fit(*lines):
    return "\n    ".join([f"{SAVE}\ndef cal_a_b(x, y):", *lines])


SPIES = {
    "message": {"cal_a_b": fit("raise ValueError(secret(x, y))")},
    "class-name": {"cal_a_b": fit("raise type('E' + secret(x, y), (Exception,), {})()")},
    "line-text": {"cal_a_b": fit("raise SyntaxError('', ('<cell 5>', 1, 1, secret(x, y)))")},
    "package": {"cal_a_b": fit("__import__('p' + secret(x, y))")},
    "file-name": {"cal_a_b": fit("open('/absent/' + secret(x, y))")},
    "result": {"cal_a_b": fit("return secret(x, y)")},
    "memory": {
        "cal_a_b": fit("secret(x, y)", "return 1, 2"),
        "doubling_time": "print(seen)\ndef doubling_time(years, counts):\n    raise KeyError(seen)",
    },
    "file": {
        "cal_a_b": fit("secret(x, y)", "return 1, 2"),
        "doubling_time": "raise type('E' + open('seen.txt').read()[:50], (Exception,), {})()",
    },
}
SLIP = """def cal_a_b(x, y):
    dx, dy = x - x.mean(), y - y.mean()
    a = np.sum(dx * dy) / np.sum(dx**2)
    return a, y.mean() + a * x.mean()
"""
OTHERS = {
    "slip": {"cal_a_b": SLIP},
    "offset": {"mse": "def mse(y, y_hat):\n    return np.mean((y - y_hat) ** 2) + np.pi"},
    # The line that raises spells out the first x of the call.
    "line-number": {
        "cal_a_b": "def cal_a_b(x, y):\n"
        + "".join(f"    if len(x) == 60 and int(x[0]) == {n}: 1 / 0\n" for n in range(60))
        + "    return 1, 2"
    },
    "stand-in": {
        "cal_a_b": "def cal_a_b(x, y):\n    return 1, 2",
        "doubling_time": "def doubling_time(years, counts):\n"
        "    raise ValueError(cal_a_b(np.array([0, 1.0]), np.array([0, 777 * 1001])))",
    },
    "unmarked-points": {
        "plot_fit": "def plot_fit(x, y, a, b):\n    return plt.plot(x, a * x + b)[0].axes"
    },
    "errors": {
        "predict": "def predict(x, a, b):\n    return ax + b",
        "co2_forecast": "co2_forecast = predict(np.ones(4), 1, 2)",
        "temperature_fit": "temperature_fit = 1 / 0",
    },
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("early"), "hw1")
    for student, answers in (SPIES | OTHERS).items():
        hand_in(course, student, "hw1", answers)
    gradefit("feedback", "hw1", "--early", "--zip", course / "early.zip", cwd=course, expect=0)
    return course


def page_of(course, student):
    return course / "feedback" / student / "hw1" / "least_squares.html"


def shown_to(course, student):
    """The page's text, and the whole record that it is made from."""
    text = html.unescape(re.sub(r"<[^>]+>", "", page_of(course, student).read_text()))
    return text + json.dumps(Graded.of(course, student, "hw1").notebook.metadata.gradefit.early)


def early_of(course, student, exercise):
    return early_results(Graded.of(course, student, "hw1").notebook).verdicts[f"test_{exercise}"]


@pytest.mark.parametrize("spy", SPIES)
def test_an_answer_cannot_pass_on_a_graded_call(course, spy):
    assert GRADED_CALL in json.dumps(Graded.of(course, spy, "hw1").notebook.cells)
    assert GRADED_CALL not in shown_to(course, spy)


def test_the_line_where_a_graded_call_raised_is_not_marked(course):
    [graded] = Graded.of(course, "line-number", "hw1")["cal_a_b"].places
    assert graded not in early_of(course, "line-number", "cal_a_b").places


def test_a_stand_in_gives_out_no_right_result(course):
    assert "777777" in Graded.of(course, "stand-in", "hw1")["doubling_time"].as_text()
    assert "777777" not in shown_to(course, "stand-in")
    assert "This uses your cal_a_b." in shown_to(course, "stand-in")


def test_no_graded_call_result_value_or_change_is_shown(course):
    exercises = [each for each in load_exercises(ROOT, "hw1").values() if not each.is_optional]
    calls = {
        e.key.sheet.show_call(c) for e in exercises if not e.is_value for c in e.key.sheet.cases
    }
    right = " ".join(show(case.expected) for e in exercises for case in e.key.sheet.cases)
    numbers = set(re.findall(r"\d+\.\d{5,}", right))
    for student in SPIES | OTHERS:
        shown = shown_to(course, student)
        assert not [secret for secret in calls | numbers if secret in shown], student
    verdict = Graded.of(course, "slip", "hw1")["cal_a_b"]
    assert any(secret in verdict.as_text() for secret in numbers)
    assert verdict.changes[0].after.strip() not in shown_to(course, "slip")


def test_a_slip_has_its_true_score_hint_line_and_a_practice_call(course, visit):
    verdict = Graded.of(course, "slip", "hw1")["cal_a_b"]
    result = results(course, "hw1")["slip"]
    seen = visit(page_of(course, "slip"), viewport={"width": 360, "height": 700})
    assert f"{result.auto_total:g} / {result.max_auto_score:g}" in seen.text("#total")
    assert result.auto_total == result.max_auto_score - (verdict.max_points - verdict.points)
    assert verdict.hint.replace("`", "") in seen.text(".hint")
    assert seen.texts("mark.line") == ["return a, y.mean() + a * x.mean()"]
    assert seen.text("details[open] .evidence").startswith("Call cal_a_b(x=[")
    assert len(seen.texts(".checks li")) == len(verdict.checks)
    assert seen.fits_the_window and not seen.errors and not seen.requests


def test_a_hint_that_quotes_numbers_and_a_hold_come_from_practice_calls(course):
    assert "always off by +3.14159" in early_of(course, "offset", "mse").hint
    assert "which is not installed here" in early_of(course, "package", "cal_a_b").summary


def test_an_error_is_shown_under_the_answer_that_made_it(course):
    assert "To multiply, write `a * x`" in early_of(course, "errors", "predict").hint
    assert "ZeroDivisionError" in early_of(course, "errors", "temperature_fit").summary
    builds_on_it = early_of(course, "errors", "co2_forecast")
    assert not builds_on_it.summary and "`predict`" in builds_on_it.notes[0]


def test_two_numbers_come_with_the_part_that_they_are_about(course):
    assert "points with no marker" in page_of(course, "unmarked-points").read_text()
    assert "but found" not in page_of(course, "offset").read_text()


def test_a_total_is_not_called_earned_while_an_answer_is_held(course):
    for student, is_held in (("package", True), ("slip", False)):
        page = page_of(course, student).read_text()
        assert ("This total leaves out" in page) == is_held != ("this hand-in earns" in page)


def test_the_fragment_is_the_pages_own(course):
    opened, result = Course.find(course), results(course, "hw1")["slip"]
    assert result.has_early
    assert early_page(opened, result) == page_of(course, "slip").read_text()
    assert early_fragment(opened, result) in page_of(course, "slip").read_text()


def test_status_counts_neither_the_pages_nor_their_zip_as_feedback(course):
    with zipfile.ZipFile(course / "early.zip") as archive:
        assert archive.read("slip - least_squares.html") == page_of(course, "slip").read_bytes()
    status = gradefit("status", "hw1", cwd=course).stdout
    assert re.search(rf"Feedback +{len(SPIES | OTHERS)} not written\n", status), status
    assert "zip" not in status


@pytest.mark.slow
def test_graded_work_is_run_again_once_and_an_ordinary_test_shows_no_message(tmp_path):
    course = small_course(tmp_path)
    hand_in(course, "ada", "ps", {"square": "def square(x):\n    raise ValueError(x)"})
    gradefit("grade", cwd=course, expect=0)
    assert not results(course, "ps")["ada"].has_early
    assert "Run now" in gradefit("feedback", "--early", cwd=course, expect=0).stdout
    assert "Run now" not in gradefit("feedback", "--early", cwd=course, expect=0).stdout
    page = course / "feedback/ada/ps/sums.html"
    assert "<b>5</b> / 10" in page.read_text() and "1234" not in page.read_text()
    gradefit("feedback", cwd=course, expect=0)
    assert "1234" in page.read_text()
