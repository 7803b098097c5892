import shutil

import pytest
from marking.marking_support import Server, hand_in_as, write_assignment
from pages.conftest import browser, visit  # noqa: F401
from support import gradefit


@pytest.fixture(scope="session")
def graded_class(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marking") / "course"
    write_assignment(folder)
    gradefit("build", "--no-run", cwd=folder, expect=0)
    for number in range(30):
        hand_in_as(folder, number)
    gradefit("grade", "--unconfined", cwd=folder, expect=1)  # one exercise is held
    return folder


@pytest.fixture(scope="session")
def small_class(tmp_path_factory):
    """Four students, whose exercise has 24 points."""
    folder = tmp_path_factory.mktemp("marking") / "course"
    write_assignment(folder, exercise_points=24)
    gradefit("build", "--no-run", cwd=folder, expect=0)
    for number in range(4):
        hand_in_as(folder, number)
    gradefit("grade", "--unconfined", cwd=folder)
    return folder


@pytest.fixture
def course(graded_class, tmp_path):
    return shutil.copytree(graded_class, tmp_path / "course")


@pytest.fixture
def start(course):
    servers = []

    def start_server(*options):
        servers.append(Server(course, *options))
        return servers[-1]

    yield start_server
    for server in servers:
        server.kill()
