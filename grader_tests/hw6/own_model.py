"""`fit_prices`, which is scored on sales that students do not get."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from gradefit.exercises import (
    Array,
    Call,
    Calls,
    Close,
    Exercise,
    Mismatch,
    Rng,
    Score,
    call,
    numbers,
)
from grader_tests.hw6.data import held_out_sales, log_prices, sales
from grader_tests.hw6.encoding import encode
from grader_tests.hw6.folds import k_folds
from grader_tests.hw6.penalty import choose_alpha
from grader_tests.hw6.ridge import Ridge
from reference_impl import house_prices as reference

Model = Callable[[pd.DataFrame], Array]

# On the held-out sales, ridge scores 0.30 from the living area, 0.160 from the numeric columns,
# 0.145 with the text columns too, and 0.138 with logarithms of two areas.
BANDS = {0.32: 1, 0.2: 2, 0.152: 1, 0.142: 1}


def fitted_model(fit_prices: Any, train: pd.DataFrame) -> Any:
    predict = fit_prices(train.copy())
    if not callable(predict):
        raise Mismatch("`fit_prices` must return a function, which takes a table.")
    return predict


def predictions(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> Any:
    """fit_prices(train)(table)"""
    return fitted_model(fit_prices, train)(table.copy())


def follows_train(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:
    """fit_prices(train)(table), with every price in `train` doubled"""
    prices = train["price_usd"]
    try:
        changed = predictions(fit_prices, train.assign(price_usd=2 * prices), table)
    except Exception:  # a fair model may refuse prices that are implausibly high
        changed = predictions(fit_prices, train.assign(price_usd=prices // 2), table)
    if not abs(np.nanmean(numbers(changed)) - np.log(prices).mean()) > 0.2:  # it should be log 2
        raise Mismatch(
            "Your predictions do not rise when every price in `train` is doubled. Learn from "
            "`train`, not from the notebook's `sales` or `log_prices`."
        )
    return True


def unexplained(fit_prices: Any, changed: pd.DataFrame, train: pd.DataFrame) -> float:
    """The share of the spread of `train`'s log prices that a model of `changed` leaves."""
    houses = train.head(400)
    try:
        predicted = predictions(fit_prices, changed, houses.drop(columns="price_usd"))
        true = np.log(houses["price_usd"].to_numpy())
        errors = numbers(predicted).ravel() - true
    except Exception:  # a fair model may refuse a table that makes no sense
        return np.nan
    return float(np.abs(errors - errors.mean()).mean() / np.abs(true - true.mean()).mean())


def follows_rows(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:
    """fit_prices(train), with the prices in `train` shuffled, and then with its rows shuffled"""
    shuffled = train.sample(frac=1, random_state=0).set_axis(train.index)
    # A good model leaves 0.3. With nothing learnt, a fixed price for each square metre leaves 0.7.
    if unexplained(fit_prices, train.assign(price_usd=shuffled["price_usd"]), train) < 0.6:
        raise Mismatch(
            "Your predictions stay accurate when the prices in `train` are shuffled. Learn from "
            "`train`, not from the notebook's `sales` or `log_prices`."
        )
    if (
        unexplained(fit_prices, shuffled, train) > 0.9
        and unexplained(fit_prices, train, train) < 0.8
    ):
        raise Mismatch(
            "Your model fails when the rows of `train` come in another order. Take the features "
            "from `train`, not from the notebook's `sales`."
        )
    return True


def row_by_row(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> bool:
    """fit_prices(train)(table), and then with only some rows of `table`"""
    predict = fitted_model(fit_prices, train)
    together = numbers(predict(table.copy())).ravel()
    with_empty_cells = np.flatnonzero(table.isna().any(axis=1))
    for rows in (np.union1d(with_empty_cells, range(2, 8)), [9]):
        apart = numbers(predict(table.iloc[rows].copy())).ravel()
        if not np.allclose(apart, together[rows], equal_nan=True):
            raise Mismatch(
                "Your prediction for a house changes with the other rows of the table. Take "
                "levels, means and standard deviations from `train` only."
            )
    return True


def learnt_predictions(fit_prices: Any, train: pd.DataFrame, table: pd.DataFrame) -> Any:
    """fit_prices(train)(table)"""
    predicted = predictions(fit_prices, train, table)
    # Any other result has a plainer fault, which its score reports.
    if np.size(predicted) == len(table) and np.isfinite(numbers(predicted)).all():
        follows_train(fit_prices, train, table)
        follows_rows(fit_prices, train, table)
        row_by_row(fit_prices, train, table)
    return predicted


def root_mean_squared_error(predicted: Array, true: Array) -> float:
    return float(np.sqrt(np.mean((predicted - true) ** 2)))


fit_prices = Exercise(
    reference.fit_prices,
    use=predictions,
    compare=Score(root_mean_squared_error, name="RMSE", bands=BANDS),
    builds_on=[encode, Ridge, k_folds, choose_alpha],
)


def trial(train: pd.DataFrame, later: pd.DataFrame, use: Any = None) -> Call:
    return call(train, later.drop(columns="price_usd"), expect=log_prices(later), use=use)


def probe(use: Any) -> Call:
    return call(sales(), held_out_sales().drop(columns="price_usd"), expect=True, use=use)


@fit_prices.check(weight=4)
def held_out(rng: Rng) -> Calls:
    """930 sales that you have not seen"""
    yield trial(sales(), held_out_sales())


# The next two ask for every band again, so that each fault costs a fixed share of any mark.
@fit_prices.check(weight=5)
def from_train(rng: Rng) -> Calls:
    """930 unseen sales, learning only from `train`"""
    yield from held_out(rng)
    yield probe(follows_train)
    yield probe(follows_rows)


@fit_prices.check(weight=1)
def each_row_alone(rng: Rng) -> Calls:
    """930 unseen sales, each predicted from its own row"""
    yield from held_out(rng)
    yield probe(row_by_row)


@fit_prices.self_check
def some_given_sales(rng: Rng) -> Calls:
    """As at grading, each table has an empty cell in another column, and one level is new.

    These rows give about the scores that the held-out sales do.
    """
    table = sales()
    train, later = table[400:600], table[1080:1160].copy()
    later.loc[1080, "basement_m2"] = np.nan
    later.loc[1081, "neighbourhood"] = "Newtown"
    yield trial(train, later, use=learnt_predictions)


def _converted(train: pd.DataFrame, convert: Callable[[Array], Array]) -> Model:
    predict = reference.fit_prices(train)
    return lambda table: convert(predict(table))


@fit_prices.mistake(
    within=Close(rtol=0.9, why="Any fair model's prices are this near, and no log is.")
)
def predicts_dollars(train: pd.DataFrame) -> Model:
    """Your predictions are prices in dollars. Return the natural logarithm of the price."""
    return _converted(train, np.exp)


@fit_prices.mistake(within=Close(atol=1, why="Logarithms to the two bases differ by about 7."))
def base_ten(train: pd.DataFrame) -> Model:
    """Your predictions are logarithms to base 10. Use the natural logarithm, `np.log`."""
    return _converted(train, lambda logs: logs / np.log(10))


@fit_prices.mistake(within=Close(atol=0.05, why="The mean and the median differ by 0.03."))
def features_ignored(train: pd.DataFrame) -> Model:
    """You predict about the same price for every house. Fit a model to the features, and check
    that its penalty is not too large."""
    return _converted(train, lambda logs: np.full_like(logs, log_prices(train).mean()))
