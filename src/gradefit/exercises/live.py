"""The self-checks of a source notebook."""

import sys
from collections.abc import Callable
from pathlib import Path

from gradefit.course import CONFIG_FILE, Course
from gradefit.exercises.loading import load_exercises
from gradefit.names import TESTS_PACKAGE
from gradefit.selfcheck.fonts import allow_chinese
from gradefit.selfcheck.self_checks import SelfChecks, progress_for, unpack


def live_self_checks(assignment: str) -> tuple[Callable[[str], None], Callable[..., bool]]:
    """`self_check` and `answered` for a source notebook, which runs inside its course."""
    checks, _ = _checks_of(assignment)
    return checks.self_check, checks.answered


def live_progress(assignment: str) -> Callable[[], None]:
    """`progress` for a source notebook."""
    return progress_for(*_checks_of(assignment))


def _checks_of(assignment: str) -> tuple[SelfChecks, list[str]]:
    places = (Path.cwd(), *Path.cwd().parents, *map(Path, sys.path))
    root = next((place for place in places if (place / TESTS_PACKAGE).is_dir()), None)
    if root is None:
        raise ImportError(f"This selfcheck.py needs {TESTS_PACKAGE}. Use the one in release/.")
    if (root / CONFIG_FILE).is_file():
        Course.find(root)  # for its language
    allow_chinese()
    exercises = load_exercises(root, assignment)
    return SelfChecks(lambda name: unpack(*exercises[name].packed)), list(exercises)
