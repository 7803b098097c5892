"""The self-checks of a source notebook."""

import sys
from collections.abc import Callable
from pathlib import Path

from gradefit.exercises.loading import load_exercises
from gradefit.names import TESTS_PACKAGE
from gradefit.selfcheck.self_checks import SelfChecks
from gradefit.selfcheck.unpacking import unpack


def live_self_checks(assignment: str) -> tuple[Callable[[str], None], Callable[..., bool]]:
    """`self_check` and `answered` for a source notebook, which runs inside its course."""
    places = (Path.cwd(), *Path.cwd().parents, *map(Path, sys.path))
    root = next((place for place in places if (place / TESTS_PACKAGE).is_dir()), None)
    if root is None:
        raise ImportError(f"This selfcheck.py needs {TESTS_PACKAGE}. Use the one in release/.")
    exercises = load_exercises(root, assignment)
    checks = SelfChecks(lambda name: unpack(*exercises[name].packed))
    return checks.self_check, checks.answered
