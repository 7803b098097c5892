import os

import pytest
from hypothesis import settings

from gradefit.languages import Language, speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Tests start many processes, and the cores are already shared out among the tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MPLBACKEND", "agg")


@pytest.fixture(autouse=True)
def english_afterwards():
    """Opening a course sets the language of the whole process."""
    yield
    speak(Language.ENGLISH)
