import shutil

import pytest
from collect.downloads import CollectingCourse

from gradefit.course import Course
from gradefit.gradebook.database import open_gradebook


@pytest.fixture(scope="session")
def empty_gradebook(tmp_path_factory):
    """Making one takes longer than collecting does."""
    root = CollectingCourse(tmp_path_factory.mktemp("empty")).root
    with open_gradebook(Course.find(root)):
        return root / "gradebook.db"


@pytest.fixture
def course(tmp_path, empty_gradebook):
    sandbox = CollectingCourse(tmp_path)
    shutil.copy(empty_gradebook, sandbox.root)
    return sandbox
