"""An answer that uses a name which NumPy has removed is told what to write."""

import pytest

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.code_cells import code_cell
from gradefit.judge.old_numpy_note import note_old_numpy

TRAPZ = "Newer NumPy has removed `np.trapz`: write `np.trapezoid`."


@pytest.mark.parametrize(
    ("earlier", "answer", "notes"),
    [
        ("import numpy as np", "area = np.trapz(y) + np.trapz(x)", [TRAPZ]),
        ("from numpy import trapz as under", "area = under(y)", [TRAPZ]),
        ("from numpy import *", "area = float(trapz(y))", [TRAPZ]),
        ("import numpy", "other = numpy.trapz(y)", [TRAPZ]),  # as for an ordinary test
        ("import numpy", "area = numpy.trapz(numpy.NaN)", [f"Newer NumPy has removed `np.NaN`: write `np.nan`. {TRAPZ}"]),
        ("import numpy as np; np.trapz([1])", "area = np.trapezoid(y)  # not np.trapz", []),
        ("from numpy import *; from itertools import product", "area = lambda mat: product(mat)", []),
        ("import numpy as np; import scipy", "area = scipy.trapz(y)", []),
    ],
)  # fmt: skip
def test_the_note_names_what_the_answer_uses(earlier, answer, notes):
    cells = [code_cell(source, n, n < 3) for n, source in enumerate([earlier, answer, "pass"], 1)]
    cells[1].answer, cells[2].test = "area", "test_area"
    verdict = Verdict("area", Outcome.RIGHT, 1, 1)
    note_old_numpy({"test_area": verdict}, cells)
    assert verdict.notes == notes
