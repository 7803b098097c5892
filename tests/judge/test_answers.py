"""Asking a worker whether a name has an answer."""

from types import SimpleNamespace

import numpy as np
import pytest

from gradefit.judge.answers import has_answer
from gradefit.settings import Limits


@pytest.mark.parametrize(("reply", "found"), [(True, True), (False, False), (np.ones(2), True)])
def test_any_reply_but_no_leaves_it_to_the_try(reply, found):
    """An error in the judge would turn a wrong answer's mark into a fault of the grader."""
    session = SimpleNamespace(limits=Limits(), allow=lambda seconds: None, operate=lambda *_: reply)
    assert has_answer(session, "f") is found
