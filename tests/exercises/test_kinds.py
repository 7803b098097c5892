"""Tables, generators, properties and scores, and what an author is told about a bad declaration."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from gradefit.errors import GradefitError
from gradefit.exercises import Close, Exercise, Mismatch, Score, call
from gradefit.replay.calls import Literals
from gradefit.runtime.calling import make_call
from gradefit.runtime.plain_data import decode, encode
from gradefit.runtime.values import Tolerance, difference, plain

CLOSE = Close(rtol=1e-7, why="Rounding.")
HOUSES = pd.DataFrame(
    {"area": [80, np.nan, 120], "big": [0, 0, 1], "town": ["Ely", None, "Ayr"]}, index=[7, 2, 5]
)
MEANS = pd.Series({"Ayr": 1.0, "Ely": 2.0})


def problem(got, right, part=None):
    return difference(got, plain(right), Tolerance(1e-7, 0), part)


@pytest.mark.parametrize(
    ("got", "right"),
    [
        (HOUSES[["town", "big", "area"]], HOUSES),
        (HOUSES.reset_index(drop=True), HOUSES),
        (HOUSES.astype({"big": bool, "town": "category"}), HOUSES),
        (HOUSES.convert_dtypes(), HOUSES),
        (HOUSES.astype(object), HOUSES),
        (MEANS.to_frame("mean")[::-1], MEANS.to_frame("mean")),
        (MEANS[::-1], MEANS),
        ({"Ely": 2, "Ayr": 1}, MEANS),
        ([1, 2], MEANS),
    ],
)
def test_a_right_table_passes_in_any_order_and_type(got, right):
    assert problem(got, right) == ""


@pytest.mark.parametrize(
    ("got", "right", "words"),
    [
        (
            HOUSES.set_axis(["big", "area", "town"], axis=1),
            HOUSES,
            "80.0 in column 'area' of row 7",
        ),
        (HOUSES.drop(columns="big"), HOUSES, "lacks the columns ['big']"),
        (HOUSES.assign(index=1), HOUSES, "should not have the columns ['index']"),
        (HOUSES[["area", "big", "big", "town"]], HOUSES, "same name: ['big']"),
        (HOUSES.fillna({"area": 0}), HOUSES, "Expected nan in column 'area' of row 2"),
        (HOUSES.assign(town="Ely"), HOUSES, "Expected None in column 'town' of row 2"),
        (HOUSES.assign(big=["0", "0", "1"]), HOUSES, "text"),
        (HOUSES.dropna(), HOUSES, "Expected 3 rows"),
        (HOUSES.sort_index(), HOUSES, "labels should be [7, 2, 5]"),
        (HOUSES.to_numpy(), HOUSES, "should be a DataFrame"),
        (MEANS.set_axis(["Ely", "Ayr"]), MEANS, "Expected 1.0 for 'Ayr'"),
        (MEANS.set_axis(["a", "b"]), MEANS, "labels should be ['Ayr', 'Ely']"),
    ],
)
def test_a_wrong_table_is_told_where(got, right, words):
    assert words in problem(got, right)


def test_a_part_of_a_table_is_one_column():
    assert problem(HOUSES[["big"]].assign(other=1), HOUSES, "big") == ""
    assert "column 'big'" in problem(HOUSES.assign(big=1), HOUSES, "big")


def copies(value):
    """As a worker gets it, and as a replay writes it."""
    yield decode(json.loads(json.dumps(encode(value, None))), None)
    yield eval(Literals().source(value))


def test_tables_and_generators_are_copied_exactly():
    table = HOUSES.assign(size=pd.Categorical(["s", None, "l"], ["s", "m", "l"], ordered=True))
    for copy in copies(table):
        pd.testing.assert_frame_equal(copy, table)
    for copy in copies(table["town"]):
        pd.testing.assert_series_equal(copy, table["town"])
    used = np.random.default_rng(2)
    used.random()
    for rng in (np.random.default_rng(1), used, np.random.Generator(np.random.MT19937(3))):
        assert [copy.random() for copy in list(copies(rng))] == [rng.random()] * 2


def test_each_call_gets_fresh_arguments():
    def spoil(table, rng):
        table.iloc[0, 0] += rng.random()
        return table.iloc[0, 0]

    args = call(HOUSES, np.random.default_rng(1)).args
    assert make_call(spoil, args, None).result == make_call(spoil, args, None).result > 80


def declared(reference, *calls, part=None, **how):
    exercise = Exercise(reference, **how)

    @exercise.check(part=part)
    def everything(rng):
        """Everything"""
        yield from calls

    return exercise


def counted(result, m):
    if len(result) != 2:
        raise Mismatch("There should be two numbers.")
    return {"count": result[0], "share": result[1]}


@pytest.mark.parametrize(
    ("result", "shown"),
    [
        ((1, 0.5), ("{'count': 0, 'share': 0.5}", "{'count': 1, 'share': 0.5}")),
        ((0, 0.5, 1), ("", "(0, 0.5, 1)")),
    ],
)
def test_a_result_is_shown_beside_the_right_one_only_in_the_same_form(result, shown):
    exercise = declared(lambda m: (0, 0.5), call(3), compare=CLOSE, read=counted)
    [check] = exercise.judge(lambda m: result).checks
    assert (check.expected, check.returned) == shown


def halves(m):
    return np.array_split(np.arange(m), 2)


def each_row_once(parts, m):
    if missing := set(range(m)) - set(np.concatenate(parts).tolist()):
        raise Mismatch(f"The rows {sorted(missing)} are missing.")


def test_a_mistake_is_known_by_the_properties_that_it_breaks():
    exercise = declared(halves, call(4), call(7), properties=[each_row_once])

    @exercise.mistake
    def drops_the_last(m):
        """The last row is lost."""
        return halves(m - m % 2)

    assert exercise.judge(lambda m: [range(m)]).outcome == "wrong"
    assert exercise.judge(lambda m: ([*range(1, m)], [0])).outcome == "right"
    assert exercise.judge(lambda m: [np.arange(m % 2, m)]).mistake == "drops_the_last"
    assert exercise.judge(lambda m: [np.arange(m - 1)]).mistake == ""


class Mean:
    def fit(self, y):
        self.mean_ = y.mean()


def mean_found(Mean, y):
    """Mean().fit(y)"""
    model = Mean()
    model.fit(y)
    return model.mean_


def test_a_librarys_class_under_the_answers_name_is_a_shortcut():
    from sklearn.preprocessing import StandardScaler

    y = np.array([[1.0], [4.0]])
    exercise = declared(Mean, call(y), use=mean_found, compare=CLOSE, rules_out=["sklearn"])
    assert exercise.judge(StandardScaler).outcome == "shortcut"
    assert exercise.judge(type("Mean", (StandardScaler,), {})).outcome == "shortcut"


def worst(predicted, true):
    return np.abs(predicted - true).max()


def guess(table):
    return 2 * table["x"]


def is_short(parts, m):
    return len(parts) < 3


ROWS = pd.DataFrame({"x": np.arange(12.0)})
TRUE = 2 * ROWS["x"] + 3 * (-1) ** np.arange(12)
SCORE = Score(worst, name="worst error", bands={9: 1, 4: 1})


def with_the_hidden_rows():
    exercise = declared(guess, call(ROWS, expect=TRUE), compare=SCORE)
    exercise.self_check(lambda rng: [call(ROWS, expect=TRUE)])
    return exercise.packed


@pytest.mark.parametrize(
    ("declare", "words"),
    [
        (lambda: Exercise(halves), "needs `compare`"),
        (lambda: Exercise(halves, compare=CLOSE, builds_on=["mse"]), "not their names"),
        (lambda: Exercise(halves, compare=CLOSE).check()(halves), "needs a docstring"),
        (lambda: declared(halves, call("a"), compare=CLOSE).key, "the reference fails"),
        (lambda: declared(halves, (4,), compare=CLOSE).key, "call(...)"),
        (lambda: declared(halves, call(4), compare=CLOSE).packed, "self_check"),
        (lambda: declared(halves, call(4), part="a", compare=CLOSE).key, "`part`"),
        (lambda: declared(halves, call(4), properties=[is_short]).key, "must return nothing"),
        (lambda: declared(halves, call(4, use=mean_found), compare=CLOSE).key, "(halves, m)"),
        (lambda: declared(Mean, call(), compare=CLOSE).key, "needs `use`"),
        (lambda: declared(guess, call(ROWS), compare=SCORE).key, "`expect`"),
        (lambda: declared(guess, call(ROWS, expect=TRUE + 9), compare=SCORE).key, "no band"),
        (
            lambda: (
                declared(guess, call(ROWS.assign(y=np.exp(TRUE)), expect=TRUE), compare=SCORE).key
            ),
            "passes its true values",
        ),
        (with_the_hidden_rows, "self-check holds the true values"),
    ],
)
def test_an_authors_error_names_the_exercise_and_the_file(declare, words):
    with pytest.raises(GradefitError, match=r"^(halves|Mean|guess), in test_kinds\.py: ") as error:
        declare()
    assert words in str(error.value)


def test_a_kernel_that_imports_the_tests_does_not_wait_for_nbformat():
    program = "import sys, gradefit.exercises; sys.exit('nbformat' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
