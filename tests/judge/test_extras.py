"""Large libraries are loaded ahead for the notebooks that import them, and for no other."""

import sys

import pytest
from classroom import Graded, hand_in, small_course
from support import gradefit

from gradefit.sandbox.packages import extras_for


@pytest.mark.parametrize(
    ("imported", "loaded", "has_pandas", "has_sklearn"),
    [
        (["numpy", "pandasql", "helpers.sklearn"], [], False, False),
        (["pandas"], ["pandas.io"], False, False),
        (["pandas.plotting"], ["scipy.optimize"], True, False),
        (["scipy", "scipy.stats"], ["scipy.optimize"], True, True),
        (["sklearn.pipeline"], [], True, True),
    ],
)
def test_the_smallest_set_that_serves_is_chosen(imported, loaded, has_pandas, has_sklearn):
    extras = extras_for(imported, loaded)
    assert ("pandas" in extras, "sklearn" in extras) == (has_pandas, has_sklearn)


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers share libraries")
def test_one_students_import_is_not_seen_by_the_next(tmp_path):
    course, look = small_course(tmp_path), "import sys; print('pandas' in sys.modules)"
    for student, cells in {"ada": [look, "import pandas"], "bo": [look]}.items():
        hand_in(course, student, "ps", after={"end": cells})
    gradefit("grade", "--jobs", "1", cwd=course, expect=0)
    ada, bo = (Graded.of(course, student, "ps") for student in ("ada", "bo"))
    assert (ada.printed, bo.printed) == ("True\n", "False\n")
    assert ada.lost == bo.lost == set()
