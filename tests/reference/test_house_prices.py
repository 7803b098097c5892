import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn import linear_model
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import OneHotEncoder
from support import ROOT

from reference_impl.house_prices import (
    TEXT_COLUMNS,
    Ridge,
    bootstrap_slope,
    choose_alpha,
    encode,
    fit_prices,
    fold_residuals,
    k_folds,
)

GIVEN = pd.read_csv(ROOT / "source/hw6/sales.csv")
HELD_OUT = pd.read_csv(ROOT / "grader_tests/hw6/held-out-sales.csv")
ALL = pd.concat([GIVEN, HELD_OUT], ignore_index=True)
LEVELS = {name: sorted(GIVEN[name].unique()) for name in TEXT_COLUMNS}
NUMERIC = list(ALL.columns[:9])


def problem(m, d, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(3, 2, (m, d))
    return X, 10 + X @ rng.normal(0, 0.5, d) + rng.normal(0, 2, m)


def test_the_sales_are_those_of_ames():
    assert (len(GIVEN), len(HELD_OUT), ALL.shape[1]) == (2000, 930, 13)
    assert (GIVEN.isna().sum().sum(), HELD_OUT.isna().sum().sum()) == (1, 1)
    assert (ALL.price_usd.min(), ALL.price_usd.median(), ALL.price_usd.max()) == (
        12_789,
        160_000,
        755_000,
    )


def test_no_held_out_price_is_in_homework_2():
    houses = pd.read_csv(ROOT / "source/hw2/houses.csv")
    shown = GIVEN.loc[GIVEN.neighbourhood == "NoRidge", ["area_m2", "price_usd"]]
    assert sorted(shown.to_numpy().tolist()) == sorted(houses.to_numpy().tolist())
    assert "NoRidge" not in set(HELD_OUT.neighbourhood)


def test_encode_agrees_with_scikit_learn():
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False, dtype=int)
    encoder.set_output(transform="pandas").fit(GIVEN[list(LEVELS)])
    table = HELD_OUT[::-1]
    assert set(table.neighbourhood) ^ set(GIVEN.neighbourhood) >= {"Landmrk", "NoRidge"}
    expected = table.drop(columns=list(LEVELS)).join(encoder.transform(table[list(LEVELS)]))
    pd.testing.assert_frame_equal(encode(table, LEVELS), expected)


@pytest.mark.parametrize(("m", "d", "alpha"), [(9, 1, 2), (30, 4, 0), (30, 4, 50), (5, 8, 0.1)])
def test_ridge_agrees_with_scikit_learn(m, d, alpha):
    X, y = problem(m, d)
    ours, theirs = Ridge(alpha).fit(X, y), linear_model.Ridge(alpha).fit(X, y)
    assert_allclose([ours.intercept_, *ours.coef_], [theirs.intercept_, *theirs.coef_], rtol=1e-8)
    assert_allclose(ours.predict(X + 1), theirs.predict(X + 1), rtol=1e-8)


@pytest.mark.parametrize(("m", "k"), [(10, 2), (14, 4), (7, 7), (101, 10)])
def test_folds_are_an_even_shuffled_partition(m, k):
    folds = k_folds(m, k, np.random.default_rng(0))
    order = np.concatenate(folds).tolist()
    assert sorted(order) == list(range(m)) != order
    assert len(folds) == k and np.ptp([len(fold) for fold in folds]) <= 1


@pytest.mark.parametrize("seed", range(3))
def test_choose_alpha_agrees_with_scikit_learn(seed):
    X, y = problem(23, 8, seed)
    alphas, folds = [30, 0.1, 3, 300, 10, 100], k_folds(23, 3, np.random.default_rng(seed))
    splits = [(np.setdiff1d(range(23), fold), fold) for fold in folds]
    search = GridSearchCV(
        linear_model.Ridge(), {"alpha": alphas}, cv=splits, scoring="neg_mean_squared_error"
    )
    assert choose_alpha(X, y, alphas, folds) == search.fit(X, y).best_params_["alpha"]


def test_the_interval_agrees_with_scipy():
    def slope(x, y, axis):
        return stats.pearsonr(x, y, axis=axis).statistic * y.std(axis) / x.std(axis)

    x, y = GIVEN.bedrooms.to_numpy()[:30], np.log(GIVEN.price_usd.to_numpy()[:30])
    theirs = stats.bootstrap(
        (x, y), slope, paired=True, method="percentile", n_resamples=20_000, rng=1
    )
    ours = bootstrap_slope(x, y, 20_000, np.random.default_rng(2))
    assert_allclose(ours, theirs.confidence_interval, atol=0.12 * theirs.standard_error)


@pytest.mark.parametrize(
    ("columns", "logged", "expected", "within"),
    [
        ([], [], 0.41, 0.005),
        (["area_m2"], [], 0.29, 0.005),
        (NUMERIC, [], 0.160, 0.003),
        (NUMERIC + list(LEVELS), [], 0.145, 0.003),
        (NUMERIC + list(LEVELS), ["area_m2", "lot_m2"], 0.138, 0.003),
    ],
)
def test_five_fold_errors_on_all_the_sales(columns, logged, expected, within):
    """Another shuffle moves each by up to 0.003."""
    numeric = ALL[NUMERIC].assign(**{name: np.log(ALL[name]) for name in logged})
    table = ALL.assign(**((numeric - numeric.mean()) / numeric.std()).fillna(0))[columns]
    X = encode(table, {name: LEVELS[name] for name in LEVELS if name in columns}).to_numpy(float)
    folds = k_folds(len(X), 5, np.random.default_rng(0))
    residuals = np.concatenate(fold_residuals(X, np.log(ALL.price_usd.to_numpy()), 1, folds))
    assert np.sqrt(np.mean(residuals**2)) == pytest.approx(expected, abs=within)


def test_the_model_does_as_well_on_the_held_out_sales():
    residuals = np.log(HELD_OUT.price_usd) - fit_prices(GIVEN)(HELD_OUT.drop(columns="price_usd"))
    assert np.sqrt(np.mean(residuals**2)) == pytest.approx(0.138, abs=0.001)
