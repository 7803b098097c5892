"""Only what can be seen on a figure counts as drawn."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from grader_tests.hw1.drawing import read_plot
from grader_tests.hw5.drawing import read_figure

X, Y = np.array([1.0, 2, 4]), np.array([3.0, 8, 6])
FPR, TPR = np.array([0, 0, 0.5, 0.5, 1]), np.array([0, 0.75, 0.75, 1, 1])
POINTS = {
    "ax.scatter(x, y, alpha=0)": False,
    "ax.scatter(x, y, c=y, alpha=0)": False,
    "ax.scatter(x, y, visible=False)": False,
    "ax.scatter(x, y, c='none')": False,
    "ax.scatter(x, y, c='white')": False,
    "ax.scatter(x, y, s=0)": False,
    "ax.scatter(x, y, marker='x', linewidths=0)": False,
    "ax.plot(x, y, 'o', ms=0)": False,
    "ax.plot(x, y, 'o', alpha=0)": False,
    "ax.plot(x, y, 'o', mfc='none', mew=0)": False,
    "ax.plot(x, y, '+', mew=0)": False,
    "ax.plot(x, y, 'ko'); ax.set_facecolor('k')": False,
    "ax.scatter(x, y); ax.set_visible(False)": False,
    "ax.scatter(x, y); ax.set_ylim(20, 30)": False,
    "ax.scatter(x, y, alpha=0.05, s=1)": True,
    "ax.scatter(x, y, c=y, cmap='gray')": True,
    "ax.scatter(x, y, c='none', edgecolors='k')": True,
    "ax.scatter(x, y, marker='x')": True,
    "ax.plot(x, y, 'o', mfc='white')": True,
    "ax.plot(x, y, 'o', fillstyle='none')": True,
    "ax.errorbar(x, y, 1, fmt='o')": True,
    "ax.plot(x, y, 'wo'); ax.set_facecolor('k')": True,
    "ax.plot(x, y, 'wo'); ax.figure.set_facecolor('k'); ax.axis('off')": True,
    "ax.scatter(x, y); ax.set_xlim(4, 1); ax.set_yscale('log')": True,
}
LINES = {
    "ax.plot(x, y, alpha=0)": False,
    "ax.plot(x, y, visible=False)": False,
    "ax.plot(x, y, color='none')": False,
    "ax.plot(x, y, color='#fffffe')": False,
    "ax.plot(x, y, lw=0)": False,
    "ax.plot(x, y); ax.figure.set_visible(False)": False,
    "ax.plot(x, y); ax.set(xlim=(0, 4), ylim=(-9, -1))": False,
    "ax.add_collection(LineCollection([np.c_[x, y]], alpha=0)); ax.autoscale()": False,
    "ax.fill_between(x, y, alpha=0)": False,
    "ax.add_collection(LineCollection([np.c_[x, y]])); ax.autoscale()": True,
    "ax.plot(x, y, color='0.9', lw=0.2, alpha=0.5)": True,
    "ax.plot(x, y, 'w'); ax.set_facecolor('#222')": True,
    "ax.plot(x, y, 'w'); ax.imshow([[0]], extent=(0, 9, 0, 9))": True,
    "ax.plot(x, y); ax.set_xlim(x[1] + 0.1, x[1] + 0.2)": True,
}


def drawn(code, x, y):
    ax = plt.Figure().subplots()
    exec("from matplotlib.collections import LineCollection\n" + code, {"np": np} | locals())
    return ax


@pytest.mark.parametrize(("code", "shows"), POINTS.items())
def test_points(code, shows):
    reading = read_plot(drawn(code, X, Y), X, Y, 2, 1)
    assert reading["points with no marker"] == (0 if shows else 3)


@pytest.mark.parametrize(("code", "shows"), LINES.items())
def test_lines(code, shows):
    fit = read_plot(drawn(code, X, 2 * X + 1), X, Y, 2, 1)
    assert (fit["the line"] == "slope 2, intercept 1") == shows
    roc = read_figure(drawn(code, FPR, TPR), FPR, TPR)
    assert (roc["the line through the given points"] == "present") == shows
