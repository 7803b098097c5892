"""Which folders a course may open to student code."""

import pytest
from support import copy_course

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.sandbox.shared_data import shared_folders


@pytest.fixture
def share(tmp_path):
    for name in ("data", "disk/ada/ps", "exchange/inbound", "old/2025/source", "in/course/source"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "old/2025/nbgrader_config.py").touch()
    (tmp_path / "link").symlink_to(tmp_path / "in/course/source")
    (tmp_path / "in/course/submitted").mkdir()
    (tmp_path / "in/course/submitted/ada").symlink_to(tmp_path / "disk/ada")

    def share(name):
        config = f"c.Exchange.root = {str(tmp_path / 'exchange')!r}\n"
        config += f"c.Gradefit.shared_data = [{str(tmp_path / name)!r}]"
        return shared_folders(Course.find(copy_course(tmp_path / "in/course", config=config)))

    return share


def test_a_folder_of_its_own_is_shared(share, tmp_path):
    assert share("data") == [tmp_path / "data"]


@pytest.mark.parametrize(
    "name",
    [
        *("in", "in/course", "in/course/source", "link", "data/..", "disk", "disk/ada/ps"),
        *("exchange/inbound", "old", "old/2025/source"),
    ],
)
def test_a_folder_that_opens_anything_private_is_refused(share, name):
    with pytest.raises(GradefitError, match="would let students read"):
        share(name)


def test_a_missing_folder_is_named(share):
    with pytest.raises(GradefitError, match="dtaa, which is not a folder"):
        share("dtaa")
