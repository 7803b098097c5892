"""The released selfcheck.py, as a student's kernel runs it."""

import ast
import linecache
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest

from gradefit import selfcheck
from gradefit.exercises import Close, Exercise, Value, call
from gradefit.release.selfcheck_file import selfcheck_source

CLOSE = Close(rtol=1e-7, why="Rounding.")


def clipped(x, top):
    return np.minimum(x, top)


def total(table):
    return table["n"].sum()


def examples_for(reference, *calls):
    exercise = Exercise(reference, compare=CLOSE)
    exercise.self_check(lambda rng: calls)
    return exercise


SOURCE = selfcheck_source(
    [
        examples_for(clipped, call(np.array([1.0, 9.0]), 4), call(np.array([2.0, 7.0]), np.inf)),
        examples_for(total, call(pd.DataFrame({"n": [1, 2]}))),
        Value("speed", lambda: 3.0, compare=CLOSE, plausible=(0, np.inf)),
    ]
)


def said(code, name, capsys):
    """What the self-check prints or raises, after this cell."""
    released = {"__name__": "selfcheck"}
    exec(SOURCE, released)
    linecache.cache["<typed>"] = (0, None, code.splitlines(keepends=True), "<typed>")
    notebook = {"np": np, "self_check": released["self_check"], "limit": 4}
    exec(compile(code, "<typed>", "exec"), notebook)
    try:
        exec(f"self_check({name!r})", notebook)
    except AssertionError as error:
        return str(error)
    return "".join(capsys.readouterr())


def test_the_runtime_is_released_unchanged():
    [runtime] = [s for s in ast.parse(SOURCE).body if ast.unparse(s).startswith("RUNTIME =")]
    modules = {path.name for path in files(selfcheck).iterdir() if path.name.endswith(".py")}
    assert {f"{name}.py": text for name, text in ast.literal_eval(runtime.value).items()} == {
        name: (files(selfcheck) / name).read_text("utf-8") for name in modules - {"__init__.py"}
    }


@pytest.mark.parametrize(
    ("code", "name", "words"),
    [
        ("def clipped(x, top): return np.minimum(x, top)", "clipped", "passed"),
        ("speed = 1e9", "speed", "look right"),
        ("speed = -1", "speed", "not plausible"),
        ("def total(table): return sum(table.n)", "total", "passed"),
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
