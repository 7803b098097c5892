import pytest
from collect.conftest import course, empty_gradebook  # noqa: F401


@pytest.fixture
def results(monkeypatch):
    """A list of results that stands in for the gradebook, so that a test needs no grading."""
    standing = []
    monkeypatch.setattr(
        "gradefit.gradebook.standings.load_results",
        lambda _, assignment: [result for result in standing if result.assignment == assignment],
    )
    return standing
