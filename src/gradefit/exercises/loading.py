"""Loading a course's exercises from its own code, for the engine and for source notebooks."""

import importlib.util
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from gradefit.course import CONFIG_FILE, Course
from gradefit.errors import GradefitError
from gradefit.exercises.declaration import Declaration
from gradefit.names import COURSE_PACKAGES, TESTS_PACKAGE
from gradefit.runtime.source_locations import is_within
from gradefit.selfcheck.fonts import allow_chinese
from gradefit.selfcheck.self_checks import SelfChecks, unpack

_progress: dict[str, Callable[[], None]] = {}  # by assignment, from its latest self-checks
_in_notebooks: dict[str, dict[str, Declaration]] = {}  # by assignment, as last loaded


def graded(declared: dict[str, Declaration]) -> dict[str, Declaration]:
    return {name: each for name, each in declared.items() if not each.is_optional}


def load_exercises(
    root: Path, assignment: str, source: Path | None = None
) -> dict[str, Declaration]:
    """The exercises in the course's module for this assignment, and in its folder, `source`.

    The course stays importable until another is loaded.
    """
    # Not at the top: nbformat would add a second to each kernel that imports grader_tests.
    from gradefit.exercises.in_notebook import exercises_in

    make_importable(root)
    written = list(exercises_in(source or Path(root, "source", assignment)))
    found = _declared_in_tests(root, assignment, {each.name: each.declaration for each in written})
    for each in written:
        if (other := found.setdefault(each.name, each.declaration)) is not each.declaration:
            raise GradefitError(
                f"{each.declaration.file}: {each.name} is also declared in {other.file}. Keep one. "
                f'To add to the notebook\'s, write `{each.name} = from_notebook("{each.name}")`.'
            )
    rough = {each.name for each in written if each.heading.tolerance}
    for each in written:
        earlier = [found[name] for name in dict.fromkeys(each.builds_on) if name in found]
        each.declaration.builds_on += earlier
        each.declaration.needs_exact += [other for other in earlier if other.name in rough]
    for exercise in found.values():  # so that dropping one needs no edit to those that follow it
        exercise.builds_on = [each for each in exercise.builds_on if each.name in found]
        exercise.needs_exact = [each for each in exercise.needs_exact if each.name in found]
    return found


def _declared_in_tests(
    root: Path, assignment: str, in_notebooks: dict[str, Declaration]
) -> dict[str, Declaration]:
    """The exercises in the assignment's module, which may add to those `in_notebooks`."""
    module = f"{TESTS_PACKAGE}.{assignment}"
    if in_notebooks or _in_notebooks.get(assignment):  # what it added was added to older exercises
        for name in [name for name in sys.modules if is_within(name, module)]:
            del sys.modules[name]
    _in_notebooks[assignment] = in_notebooks
    package = Path(root, TESTS_PACKAGE)
    if not ((package / f"{assignment}.py").is_file() or (package / assignment).is_dir()):
        return {}
    values = vars(importlib.import_module(module)).values()
    return {value.name: value for value in values if isinstance(value, Declaration)}


def from_notebook(name: str) -> Any:
    """The exercise of this name in the assignment's notebook, for grader_tests to add to."""
    from gradefit.exercises.in_notebook import exercises_in

    module = sys._getframe(1).f_globals
    assignment = f"{module['__name__']}.".split(".")[1]
    if assignment not in _in_notebooks:  # it is being imported by a test, or by another assignment
        source = Course.find(Path(module["__file__"]).parent).source(assignment)
        _in_notebooks[assignment] = {each.name: each.declaration for each in exercises_in(source)}
    if name not in _in_notebooks[assignment]:
        raise LookupError(f"no notebook of {assignment} has the line `### EXERCISE {name}`")
    return _in_notebooks[assignment][name]


def misnamed_tests(course: Course) -> list[str]:
    """What in grader_tests calls `from_notebook`, but has no assignment's name and never loads."""
    package = course.root / TESTS_PACKAGE
    adding = (path for path in package.rglob("[!.]*.py") if b"from_notebook(" in path.read_bytes())
    names = {path.relative_to(package).parts[0] for path in adding}
    return sorted(name for name in names if name.removesuffix(".py") not in course.assignments())


def live_self_checks(assignment: str) -> tuple[Callable[[str], None], Callable[..., bool]]:
    """`self_check` and `answered` for a source notebook, which runs inside its course."""
    places = (Path.cwd(), *Path.cwd().parents, *map(Path, sys.path))
    marks = (TESTS_PACKAGE, CONFIG_FILE)
    root = next((place for mark in marks for place in places if (place / mark).exists()), None)
    if root is None:
        raise ImportError(f"This selfcheck.py needs {TESTS_PACKAGE}. Use the one in release/.")
    # Finding the course also sets its language.
    source = Course.find(root).source(assignment) if (root / CONFIG_FILE).is_file() else None
    allow_chinese()
    exercises = load_exercises(root, assignment, source)
    optional = exercises.keys() - graded(exercises).keys()
    checks = SelfChecks(exercises, lambda name: unpack(*exercises[name].packed), optional)
    _progress[assignment] = checks.progress
    return checks.self_check, checks.answered


def live_progress(assignment: str) -> Callable[[], None]:
    """`progress` for a source notebook. It shares the self-checks that were last loaded."""
    if assignment not in _progress:
        live_self_checks(assignment)
    return _progress[assignment]


def make_importable(root: Path) -> None:
    """Make `import` give this course's modules as they now are, in place of any other course's."""
    root = Path(root).resolve()
    for earlier in [finder for finder in sys.meta_path if isinstance(finder, _CourseFinder)]:
        if earlier.root == root and not earlier.is_out_of_date():
            return
        earlier.uninstall()
    if any((root / package).is_dir() for package in COURSE_PACKAGES):
        _CourseFinder(root).install()


def load_beside_tests(root: Path, assignment: str, name: str) -> ModuleType:
    """Load grader_tests/ASSIGNMENT/NAME.py by path, since ASSIGNMENT.py would hide it."""
    make_importable(root)
    path = root / TESTS_PACKAGE / assignment / f"{name}.py"
    spec = importlib.util.spec_from_file_location(f"{TESTS_PACKAGE}.{assignment}.{name}", path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class _CourseFinder:
    """Imports one course's modules, and remembers which they are."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._sources: dict[Path, bytes] = {}
        self._extends_path = str(root) not in sys.path

    def install(self) -> None:
        for name in list(sys.modules):  # another course's, imported by hand
            if name.partition(".")[0] in COURSE_PACKAGES and not self._has_loaded(name):
                del sys.modules[name]
        if self._extends_path:
            sys.path.insert(0, str(self.root))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        importlib.invalidate_caches()

    def uninstall(self) -> None:
        for name in list(filter(self._has_loaded, list(sys.modules))):
            del sys.modules[name]
        if self._extends_path and str(self.root) in sys.path:
            sys.path.remove(str(self.root))
        sys.meta_path.remove(self)

    def is_out_of_date(self) -> bool:
        return any(not p.is_file() or p.read_bytes() != text for p, text in self._sources.items())

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        # The course's two packages win even over namesakes that come earlier on the path.
        spec = PathFinder.find_spec(name, [str(self.root)] if name in COURSE_PACKAGES else path)
        if spec is None or not self._is_inside(name, spec):
            return None
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.loader.path, self._sources)
        return spec

    def _has_loaded(self, name: str) -> bool:
        spec = getattr(sys.modules.get(name), "__dict__", {}).get("__spec__")
        return isinstance(spec, ModuleSpec) and self._is_inside(name, spec)

    def _is_inside(self, name: str, spec: ModuleSpec) -> bool:
        """Whether the module is the course's, and not from a virtual environment in its folder."""
        top = self.root / name.partition(".")[0]
        if spec.origin:
            return spec.origin == f"{top}.py" or Path(spec.origin).is_relative_to(top)
        folders = spec.submodule_search_locations or []
        return any(Path(folder).is_relative_to(top) for folder in folders)


class _SourceLoader(SourceFileLoader):
    """Loads without bytecode, which would litter the course and can hide a quick edit."""

    def __init__(self, name: str, path: str, sources: dict[Path, bytes]) -> None:
        super().__init__(name, path)
        self._sources = sources

    def get_code(self, fullname: str) -> CodeType:
        source = self._sources[Path(self.path)] = self.get_data(self.path)
        return compile(source, self.path, "exec", dont_inherit=True)
