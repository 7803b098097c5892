"""Finding the exercises that a course declares."""

import importlib
import sys
from pathlib import Path

from gradefit.exercises.declaration import Declaration
from gradefit.names import TESTS_PACKAGE


def load_exercises(root: Path, assignment: str) -> dict[str, Declaration]:
    """The exercises in the course's module for this assignment; none if it has no module."""
    package = root / TESTS_PACKAGE
    if not (package / f"{assignment}.py").is_file() and not (package / assignment).is_dir():
        return {}
    if str(root) not in sys.path:
        sys.path.insert(0, str(root))
    module = importlib.import_module(f"{TESTS_PACKAGE}.{assignment}")
    return {value.name: value for value in vars(module).values() if isinstance(value, Declaration)}
