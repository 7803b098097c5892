"""The released selfcheck.py, as a student's kernel runs it."""

import ast
import linecache
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest

from gradefit.exercises import Close, Exercise, Value, call
from gradefit.release.selfcheck_file import selfcheck_source
from gradefit.selfcheck.self_checks import unpack

CLOSE = Close(rtol=1e-7, why="Rounding.")


def clipped(x, top):
    return np.minimum(x, top)


def total(table):
    return table["n"].sum()


def examples_for(reference, *calls):
    exercise = Exercise(reference, compare=CLOSE)
    exercise.self_check(lambda rng: calls)
    return exercise


def value(name, right, plausible, **mistakes):
    exercise = Value(name, lambda: right, compare=Close(rtol=1e-3, why=""), plausible=plausible)
    exercise.check("All of it")
    for hint, wrong in mistakes.items():
        mistake = lambda wrong=wrong: wrong  # noqa: E731
        mistake.__doc__ = f"It is {hint}."
        exercise.mistake(mistake)
    return exercise


LINE = value(
    "line",
    (1.8, 32),
    (-100, 100),
    a_fraction=(9, 5),
    swapped=(32, 1.8),
    negated=(-1.8, -32),
    rounded=(2, 32),
    too_long=(1, 2, 3),
)
SOURCE = selfcheck_source(
    [
        examples_for(clipped, call(np.array([1.0, 9.0]), 4), call(np.array([2.0, 7.0]), np.inf)),
        examples_for(total, call(pd.DataFrame({"n": [1, 2]}))),
        value("speed", 3.0, (0, np.inf)),
        value("ends", {"low": 1, "high": 4}, (0, 9), too_wide={"low": 0, "high": 5}),
        LINE,
    ]
)


def said(code, name, capsys):
    """What the self-check prints after this cell."""
    released = {"__name__": "selfcheck"}
    exec(SOURCE, released)
    linecache.cache["<typed>"] = (0, None, code.splitlines(keepends=True), "<typed>")
    notebook = {"np": np, "self_check": released["self_check"], "limit": 4}
    exec(compile(code, "<typed>", "exec"), notebook)
    exec(f"self_check({name!r})", notebook)
    return "".join(capsys.readouterr())


def test_the_runtime_is_released_unchanged():
    [runtime] = [s for s in ast.parse(SOURCE).body if ast.unparse(s).startswith("RUNTIME =")]
    assert ast.literal_eval(runtime.value) == {
        f"{package}.{path.stem}": path.read_text("utf-8")
        for package in ("runtime", "selfcheck")
        for path in files(f"gradefit.{package}").glob("[!_]*.py")
    }


@pytest.mark.parametrize(
    ("code", "name", "words"),
    [
        ("def clipped(x, top): return np.minimum(x, top)", "clipped", "Passed"),
        ("speed = 1e9", "speed", "look right"),
        ("speed = -1", "speed", "not plausible"),
        ("line = 9, 5", "line", "It is a_fraction."),
        ("line = np.array([[9.008], [4.996]])", "line", "It is a_fraction."),
        ("line = 9.02, 5", "line", "look right"),
        ("line = 2, 32", "line", "It is rounded."),
        ("line = 1, 2, 3", "line", "It is too_long."),
        ("line = 1.8, 32", "line", "look right"),
        ("line = 'a'", "line", "holds text"),
        ("line = np.nan, np.inf", "line", "not plausible"),
        ("ends = {'high': 4, 'low': 1}", "ends", "look right"),
        ("ends = {'high': 5, 'low': 0}", "ends", "It is too_wide."),
        ("def total(table): return sum(table.n)", "total", "Passed"),
        ("def clipped(x, top): return x", "clipped", "returns its argument `x` unchanged"),
        ("def clipped(x, top): return x - 1", "clipped", "never uses its parameter `top`"),
        (
            "def clipped(x, top): return x.clip(0, limit)",
            "clipped",
            "the notebook's variable `limit`",
        ),
        (
            "def clipped(x, top):\n    y = x.clip(0, top)\n    return -x",
            "clipped",
            "`y` is given a value",
        ),
        (
            "def clipped(x, top, n=[]):\n    n.append(top)\n    return x * len(n)",
            "clipped",
            "Two equal calls",
        ),
        (
            "def clipped(x, top):\n    raise NotImplementedError()\n    return x",
            "clipped",
            "below it never runs",
        ),
        ("def clipped(x, top): return xtop", "clipped", "write `x * top`"),
        ("def clipped(x, top):\n    raise NotImplementedError()", "clipped", "not attempted"),
    ],
)
def test_the_self_check_says_what_can_be_seen(code, name, words, capsys):
    assert words in said(code, name, capsys)


SCALE, offset = 10, 1


def scaled(result, x, top, offset=offset, *, scale=SCALE):
    return scale * result + offset


def test_a_released_function_has_the_constants_in_its_defaults(monkeypatch):
    monkeypatch.setattr(scaled, "__module__", "grader_tests.lab")  # so that its source is packed
    exercise = Exercise(clipped, compare=CLOSE, read=scaled)
    exercise.self_check(lambda rng: [call(9, 4)])
    assert unpack(*exercise.packed).read(4, 9, 4) == 41


def test_no_right_number_can_be_found_from_a_values_self_check():
    def with_right(right, rounded):
        mistakes = {"a_fraction": (9, 5), "swapped": right[::-1], "rounded": rounded}
        return unpack(*value("line", right, (-100, 100), **mistakes).packed).mistakes

    one, other = with_right((1.8, 32), (2, 32)), with_right((-7.1, 55), (2, 55))
    assert one == other
    assert len(unpack(*LINE.packed).mistakes) == 3
    assert "a_fraction" not in SOURCE
