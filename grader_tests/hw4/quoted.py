"""The figures that hw4's text quotes, worked out from its data."""

import numpy as np
from scipy import stats

from grader_tests.hw4.inputs import TUMOURS
from reference_impl import least_squares
from reference_impl import logistic_regression as reference


def quoted() -> dict[str, list[str]]:
    rows = TUMOURS.read_text(encoding="utf-8").splitlines()
    gaps = sum(row.count("?") for row in rows)
    X, y = reference.load_tumours(TUMOURS)
    X_train, X_test, y_train, y_test = reference.split_and_scale(X, y)
    model = reference.fit_classifier(X_train, y_train)
    correct = int(np.sum(model.predict(X_test) == y_test))
    accuracy = correct / len(y_test)
    interval = stats.binomtest(correct, len(y_test)).proportion_ci()
    bare_nuclei = model.coef_[0, 5]
    return {
        "the_sigmoid": [f"{_hours_to_pass(m):.1f}" for m in (8, 10)],
        "tumours": [f"{len(rows)}", *(f"{sum(row[-1] == c for row in rows)}" for c in "24")],
        "missing_values": [
            f"{len(rows)}",
            f"{gaps}",
            _percent(1 - len(y) / len(rows)),
            f"{len(y)}",
        ],
        "splitting": [f"{len(y_train)}", f"{len(y_test)}"],
        "whole_pipeline": [f"{len(y_test)}", *map(_percent, [accuracy, *interval])],
        "question_weights": [f"{bare_nuclei:.2f}"],
        "written_weights": [f"{bare_nuclei:.2f}", f"{np.exp(bare_nuclei):.1f}"],
        "question_scaling": [f"{len(y)}"],
        "summary": [_percent(accuracy), _percent(1 - accuracy)],
    }


def _hours_to_pass(m: int) -> float:
    """Where the line through the first m invented students reaches 0.5."""
    hours, passed = np.array([1, 2, 3, 4, 5, 6, 7, 8, 30, 34]), np.repeat([0, 1], [4, 6])
    slope, intercept = least_squares.cal_a_b(hours[:m], passed[:m])
    return (0.5 - intercept) / slope


def _percent(fraction: float) -> str:
    return f"{100 * fraction:.0f}"
