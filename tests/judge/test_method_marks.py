"""Explaining a lost point: the line, the steps, and the marks that follow."""

import pytest
from classroom import Graded, hand_in, results
from support import copy_course, gradefit

from gradefit.exercises.verdict import Outcome

LINE = """def cal_a_b(x, y):
    mx, my = np.mean(x), np.mean(y)
    num = den = 0
    for i in range({start}len(x)):
        num += (x[i] - mx) * (y[i] - my)
        den += {den}
    a = num / den
    return a, my {sign} a * mx"""


def line(start="", den="(x[i] - mx) ** 2", sign="-"):
    return LINE.format(start=start, den=den, sign=sign)


ONE_SLIP = {
    "predict": ("def predict(x, a, b):\n    return ax + b", 2, "Change `ax` to `a * x`."),
    "mse": ("def mse(y, h):\n    raise NotImplementedError()\n    return np.mean((y - h) ** 2)", 2, "Remove the line `raise NotImplementedError()`."),
    "cal_a_b": (line(start="1, "), 4, "Change `1` to `0`."),
    "co2_forecast": ("a, b = cal_a_b(co2_years, co2_ppm)\nco2_forcast = predict(np.array([1960, 1965, 2010, 2015]), a, b)", 2, "Change `co2_forcast` to `co2_forecast`."),
    "temperature_fit": ("temperature_fit = cal_a_b(co2_levels, co2_ppm)", 1, "Change `co2_ppm` to `anomalies`."),
    "doubling_time": ("def doubling_time(t, c)\n    return 1 / cal_a_b(t, np.log2(c))[0]", 1, "Add `:`."),
}  # fmt: skip
SLIPS = {name: code for name, (code, _, _) in ONE_SLIP.items()}
HABITS = {
    "plot_fit": ("def plot_fit(x, y, a, b):\n    plt.plot(x, y, 'o', x, a * x + b)\n    plt.xlabel('x')\n    plt.ylabel('y')\n    plt.show()", "return plt.gca()"),
    "doubling_time": ("def doubling_time(t, c):\n    return 1 / cal_a_b(chip_years, np.log2(transistors))[0]", "cal_a_b(t, np.log2(c))"),
}  # fmt: skip
CLASS = {
    "habits": {name: code for name, (code, _) in HABITS.items()},
    "slips": SLIPS,
    "same-slips": SLIPS,
    "two-faults": {
        "cal_a_b": line(start="1, ", sign="+"),
        "mse": "def mse(y, h): return -np.sum((y - h) ** 2)",
        "plot_fit": "def plot_fit(x, y, a, b):\n    plt.scatter(x, y)\n    plt.plot(x, a * x + b)\n    plt.show()",
    },
    "slow": {
        "cal_a_b": line(den="np.hypot(np.ptp(x), np.ptp(y))").replace(
            "\n", "\n    np.nope(2)\n", 1
        ),
        "doubling_time": "import time\nnaps = iter([0.1] * 8)\ndef doubling_time(t, c):\n    try:\n        while True:\n            time.sleep(next(naps))\n    except StopIteration:\n        return 1 / cal_a_b(t, np.log2(c))[0]",
    },
    "caller": {
        "doubling_time": "def doubling_time(t, c):\n    return 1 / cal_a_b(t[1:], np.log2(c).tolist() + [0, 0])[0]",
        "mse": "def mse(y, h): return np.sum((y - h) ** 2) / 2",
    },
    "structural": {
        "cal_a_b": line(den="np.hypot(np.ptp(x), np.ptp(y)) / np.sqrt(i + 9)"),
        "predict": "def predict(x, a, b):\n    out, i = [], 0\n    while i < len(x):\n        out.append(a * x[i] + b)\n        i += 1\n    return out[::-1]",
    },
    "junk": {
        "predict": "def predict(x, a, b): return x",
        "mse": "def mse(y, h): return np.mean(y)",
        "cal_a_b": "def cal_a_b(x, y): return np.mean(x), np.mean(y)",
        "fahrenheit_fit": "fahrenheit_fit = (0.8, 31)",
        "doubling_time": "def doubling_time(t, c): return 2",
    },
    "guarded": {
        "mse": "import os\ndef mse(y, h):\n    if len(y) == 0 or len(h) == 0 or np.size(y) == 0 or np.size(h) == 0:\n        return os._exit(1)\n    return np.mean((y - h) ** 3)",
    },
    "edit": {"mse": "def mse(y, h): return np.mean((y - h) ** 1)"},
    "unfinished": {
        "predict": "def predict(x, a, b):\n    out, i = [], 0\n    while i < len(x):\n        out.append(a * x[i] + b)\n    return out",
        "cal_a_b": line(den="np.hypot(np.ptp(x), np.ptp(y)) / np.sqrt(i + 9)", sign="+"),
        "plot_fit": "def plot_fit(x, y, a, b):\n    _, ax = plt.subplots()\n    ax.scatter(x, y)\n    ax.set(xlabel='x', ylabel='y')\n    return ax",
    },
    "no-edit": {
        "mse": "def mse(y, h): return np.mean(y) - np.mean(h)",
        "cal_a_b": "def cal_a_b(x, y): return 0, np.mean(y)",
    },
    "steps": {
        "predict": "def predict(x, a, b):\n    out, i = [], 0\n    while i < len(x):\n        last = a * x[i] + b\n    return np.sort(out) ** 3",
        "mse": "def mse(y, h):\n    m = len(y)\n    gaps = y - h\n    return np.cbrt(np.ptp(gaps)) ** m",
        "cal_a_b": "def cal_a_b(x, y):\n    X = x.reshape(-1, 1)\n    dx, dy = X - X.mean(), y - y.mean()\n    a = np.sum(np.abs(dx * dy)) / np.sum(dx * dx)\n    return a, y.mean() - a * X.mean()",
    },
    "odd": {
        "doubling_time": "def doubling_time(t, c): return (t[-1] - t[0]) / np.log2(c[-1] / c[0])",
        "mse": "def mse(y, h): return __import__('numpy').mean(y)",
        "predict": "UNITS = ['ppm']\ndef predict(x, a, b): return a * x + len(UNITS)",
    },
    "hidden-shortcut": {
        "cal_a_b": "def cal_a_b(x, y):\n    if len(x) < 0:\n        return np.polyfit(x, y, 1)\n    return x[0], y[0]",
        "plot_fit": "def plot_fit(x, y, a, b):\n    _, ax = plt.subplots()\n    ax.scatter(y, x)\n    ax.plot(x, a * x + b)\n    ax.set(xlabel='x', ylabel='y')\n    return ax",
    },
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = copy_course(tmp_path_factory.mktemp("course"), "hw1")
    for student, answers in CLASS.items():
        hand_in(course, student, "hw1", answers)
    shortcut = "from numpy import polyfit\ndef cal_a_b(x, y):\n    a, b = polyfit(x - x[0], y, 1)\n    return a, b - a * x[0]"
    later = {"end": "def polyfit(only): return only"}
    hand_in(
        course,
        "broken-later",
        "hw1",
        {"cal_a_b": shortcut},
        later,
    )
    gradefit("grade", cwd=course, expect=0)
    return course


def share(verdict):
    return verdict.points / verdict.max_points


@pytest.mark.parametrize("name", ONE_SLIP)
def test_one_slip_earns_half_or_its_own_share_and_has_its_line(course, name):
    verdict, (code, number, summary) = Graded.of(course, "slips", "hw1")[name], ONE_SLIP[name]
    assert share(verdict) == pytest.approx(0.7 if name == "cal_a_b" else 0.5)
    assert [(p.line, p.text) for p in verdict.places] == [
        (number, code.split("\n")[number - 1].strip())
    ]
    assert [change.summary for change in verdict.changes] == [summary]
    assert verdict.method_marks and ("One small change" in verdict.method) != bool(verdict.mistake)


@pytest.mark.parametrize("name", HABITS)
def test_one_habit_in_right_work_earns_half(course, name):
    verdict = Graded.of(course, "habits", "hw1")[name]
    assert share(verdict) == 0.5
    [change] = verdict.changes
    assert HABITS[name][1] in change.after


def test_the_same_code_gets_the_same_verdicts(course):
    one, other = (Graded.of(course, student, "hw1") for student in ("slips", "same-slips"))
    assert one.lost == set(ONE_SLIP)
    assert [one[name] for name in one.points] == [other[name] for name in other.points]


def test_a_real_attempt_with_two_faults_earns_something(course):
    graded = Graded.of(course, "two-faults", "hw1")
    assert [place.line for place in graded["cal_a_b"].places] == [4, 8]
    for name in ("cal_a_b", "mse", "plot_fit"):
        assert 0.2 <= round(share(graded[name]), 2) <= 0.4
    assert graded["plot_fit"].hint.startswith("Your function returned None.")


def test_a_mistake_keeps_its_share_whether_or_not_an_edit_mends_it(course):
    mended, unmended = (Graded.of(course, each, "hw1")["mse"] for each in ("edit", "no-edit"))
    assert mended.changes and not unmended.changes
    assert mended.mistake == unmended.mistake == "not_squared"
    assert share(mended) == share(unmended) == pytest.approx(0.3)


def test_junk_with_a_mistakes_results_gets_neither_its_share_nor_its_hint(course):
    verdict = Graded.of(course, "no-edit", "hw1")["cal_a_b"]
    assert not verdict.mistake and "numerator" not in verdict.hint and share(verdict) <= 0.2


def test_another_method_earns_a_fifth(course):
    verdict = Graded.of(course, "odd", "hw1")["doubling_time"]
    assert verdict.mistake == "first_and_last_counts" and share(verdict) == pytest.approx(0.2)


def test_a_later_cell_that_breaks_a_shortcut_earns_it_nothing(course):
    verdict = Graded.of(course, "broken-later", "hw1")["cal_a_b"]
    assert verdict.outcome is Outcome.SHORTCUT and verdict.points == 0


def test_steps_show_how_far_the_work_is_right(course):
    verdict = Graded.of(course, "structural", "hw1")["cal_a_b"]
    assert not verdict.changes
    assert 0.2 < share(verdict) <= 0.4
    assert "In its place you have `den` = " in verdict.steps
    assert [place.line for place in verdict.places] == [6]


def test_a_step_is_located_though_a_later_fault_spoils_half_the_result(course):
    verdict = Graded.of(course, "unfinished", "hw1")["cal_a_b"]
    assert "In its place you have `den` = " in verdict.steps
    assert [place.line for place in verdict.places] == [6]


def test_an_endless_loop_stays_marked_beside_the_line_that_mends_it(course):
    verdict = Graded.of(course, "unfinished", "hw1")["predict"]
    assert verdict.changes and [place.line for place in verdict.places] == [4, 3]


def test_a_plot_that_lacks_only_its_line_is_no_constant(course):
    verdict = Graded.of(course, "unfinished", "hw1")["plot_fit"]
    assert verdict.mistake == "line_missing" and share(verdict) > 0.5


def test_a_missing_step_marks_no_line(course):
    verdict = Graded.of(course, "steps", "hw1")["mse"]
    assert "the residuals" in verdict.steps and "was not found in your code" in verdict.steps
    assert not verdict.places


def test_no_step_counts_that_an_error_kept_from_running(course):
    verdict = Graded.of(course, "slow", "hw1")["cal_a_b"]
    assert not verdict.steps and share(verdict) <= 0.2


def test_a_column_and_a_row_are_named_where_they_make_a_square(course):
    verdict = Graded.of(course, "steps", "hw1")["cal_a_b"]
    assert verdict.steps.startswith("On line 4, a column of 3 numbers meets a row of 3")
    assert [place.line for place in verdict.places] == [4]


def test_an_endless_loop_is_marked_with_what_never_changes(course):
    verdict = Graded.of(course, "steps", "hw1")["predict"]
    assert "Nothing in this loop changes what its condition tests: `i`, `x`." in verdict.hint
    assert "stopped in a loop whose condition stays true" in verdict.summary
    assert verdict.places[0].line == 3


def test_a_slow_loop_that_an_error_ends_keeps_its_marks(course):
    assert share(Graded.of(course, "slow", "hw1")["doubling_time"]) == 1


def test_candidates_that_loop_for_ever_do_not_end_the_search(course):
    assert Graded.of(course, "structural", "hw1")["predict"].changes[0].line == 6


def test_a_few_candidates_that_crash_do_not_end_the_search(course):
    verdict = Graded.of(course, "guarded", "hw1")["mse"]
    assert share(verdict) == 0.5 and verdict.changes


def test_an_error_inside_a_right_function_points_at_its_caller(course):
    verdict = Graded.of(course, "caller", "hw1")["doubling_time"]
    assert verdict.outcome is Outcome.ERROR
    assert "`return 1 / cal_a_b(t[1:]" in verdict.summary


def test_one_fault_is_not_named_as_two_mistakes(course):
    assert not Graded.of(course, "caller", "hw1")["mse"].mistake


def test_junk_and_hidden_shortcuts_earn_at_most_a_fifth(course):
    junk = Graded.of(course, "junk", "hw1")
    assert junk.lost == set(CLASS["junk"])
    assert max(share(junk[name]) for name in junk.lost) <= 0.2
    assert share(Graded.of(course, "hidden-shortcut", "hw1")["cal_a_b"]) <= 0.2


def test_padding_earns_junk_nothing(course):
    verdict = Graded.of(course, "odd", "hw1")["mse"]
    assert not verdict.changes and share(verdict) <= 0.2


def test_a_variable_of_another_sort_is_not_said_to_replace_a_parameter(course):
    hint = Graded.of(course, "odd", "hw1")["predict"].hint
    assert "never uses its parameter `b`" in hint and "UNITS" not in hint


def test_a_plot_has_its_line_too(course):
    verdict = Graded.of(course, "hidden-shortcut", "hw1")["plot_fit"]
    assert [change.after.strip() for change in verdict.changes] == ["ax.scatter(x, y)"]


@pytest.mark.slow
@pytest.mark.parametrize(("percent", "earned"), [(0, 0), (100, 0.95)])
def test_the_setting_scales_the_marks_and_never_gives_everything(tmp_path, percent, earned):
    course = copy_course(tmp_path, "hw1", config=f"c.Gradefit.slip_percent = {percent}")
    hand_in(course, "ada", "hw1", {"predict": SLIPS["predict"]})
    gradefit("grade", cwd=course, expect=0)
    verdict = Graded.of(course, "ada", "hw1")["predict"]
    assert (share(verdict), len(verdict.places)) == (earned, 1)
    with (course / "nbgrader_config.py").open("a") as config:
        config.write("c.Gradefit.slip_percent = 40\n")
    assert results(course, "hw1")["ada"].status == "needs_attention"  # until it is graded again


IN_PLACE = """def Optimization(x, y, w, lr, iter):
    for _ in range(iter):
        w -= lr * gradient(x, y, w)
    return np.sort(np.abs(w)) ** 2 + np.ptp(x)"""


@pytest.mark.slow
def test_short_code_and_changes_in_place_are_explained_like_any_other(tmp_path):
    course = copy_course(tmp_path, "hw2")
    short = "def fit_house_prices(area, price):\n    return LinearRegression().fit(area, price)"
    hand_in(course, "ada", "hw2", {"fit_house_prices": short, "Optimization": IN_PLACE})
    gradefit("grade", cwd=course, expect=0)
    graded = Graded.of(course, "ada", "hw2")
    assert share(graded["fit_house_prices"]) == 0.5
    assert "the weights after the first step" in graded["Optimization"].steps.partition(".")[0]
