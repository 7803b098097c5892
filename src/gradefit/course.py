"""A course folder: where its parts are, and its settings."""

import difflib
import json
import math
import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from jupyter_core.paths import jupyter_config_path
from traitlets.config import Config
from traitlets.config.loader import PyFileConfigLoader

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.languages import speak
from gradefit.names import COURSE_PACKAGES
from gradefit.settings import Settings

CONFIG_FILE = "nbgrader_config.py"
GRADEBOOK_FILE = "gradebook.db"
STEPS = ("source", "release", "submitted", "autograded", "feedback")  # nbgrader's folders
# How the hook hands on CourseDirectory options given on nbgrader's command line.
OVERRIDES_VARIABLE = "GRADEFIT_COURSE_DIRECTORY"


@dataclass(frozen=True)
class Course:
    """A course's folder, with what its nbgrader_config.py says."""

    root: Path
    config: Config
    settings: Settings
    cell_timeout: float | None  # nbgrader's, in seconds: infinite if it is off, None if not set

    @classmethod
    def find(cls, start: Path | None = None) -> "Course":
        """The course that holds `start`, by default the working folder.

        From now on, this process writes to students in that course's language.
        """
        start = (start or Path.cwd()).resolve()
        for folder in (start, *start.parents):
            if (folder / CONFIG_FILE).is_file():
                config = _load_config(folder)
                _refuse_mistyped_section(config)
                _refuse_unsupported(config)
                settings = Settings.from_config(config.Gradefit)
                speak(settings.language)
                return cls(folder, config, settings, _cell_timeout(config))
        raise GradefitError(
            f"This is not a course folder (no {CONFIG_FILE} here or above). "
            "Change to one, or make one with `gradefit init DIR`."
        )

    def option(self, name: str, default: Any) -> Any:
        """One of nbgrader's CourseDirectory options."""
        return self.config.CourseDirectory.get(name) or default

    @property
    def course_id(self) -> str:
        return str(self.option("course_id", "default_course"))

    @property
    def db_url(self) -> str:
        return str(self.option("db_url", default_db_url(self.root)))

    def confines(self, unconfined: bool = False) -> bool:
        """Whether student code is confined. Either the option or the setting lifts that."""
        return not (unconfined or self.settings.unconfined)

    def step(self, name: str) -> Path:
        """The folder of one of nbgrader's steps: source, release, submitted and so on."""
        return self.root / str(self.option(f"{name}_directory", name))

    def source(self, assignment: str) -> Path:
        return self.step("source") / assignment

    def release(self, assignment: str) -> Path:
        return self.step("release") / assignment

    def submitted(self, student: str, assignment: str) -> Path:
        return self.step("submitted") / student / assignment

    def autograded(self, student: str, assignment: str) -> Path:
        return self.step("autograded") / student / assignment

    def feedback(self, student: str, assignment: str) -> Path:
        return self.step("feedback") / student / assignment

    @property
    def handouts(self) -> Path:
        return self.root / "handouts"

    @property
    def attempts(self) -> Path:
        return self.root / "attempts"

    @property
    def workspace(self) -> Path:
        """The folder for the lock and half-made files. On the course's disk, a rename is atomic."""
        folder = self.root / ".gradefit"
        folder.mkdir(exist_ok=True)
        return folder

    @property
    def unfinished_update(self) -> Path:
        """A file that is there for as long as `gradefit update` has more to write."""
        return self.workspace / "update"

    def check_output(self, path: Path) -> None:
        """Refuse to write grades, links or solutions among the students' files or the course's."""
        steps = map(self.step, STEPS)
        packages = map(self.root.joinpath, COURSE_PACKAGES)
        for folder in (*steps, *packages, self.handouts, self.attempts):
            if path.resolve().is_relative_to(folder.resolve()):
                raise GradefitError(
                    f"{path} is inside {folder}. Students get what is there, or grading reads it. "
                    "Choose a place outside it."
                )

    def assignments(self, chosen: str | None = None) -> list[str]:
        """Every assignment's name, or just `chosen` once it is known to exist."""
        notebooks = self.step("source").glob("[!.]*/[!.]*.ipynb")
        names = sorted({notebook.parent.name for notebook in notebooks})
        if not names:
            raise GradefitError(f"There is no assignment in {self.step('source')}.")
        if chosen is None:
            return names
        if Path(chosen).name not in names:
            raise GradefitError(f"There is no assignment {chosen!r}. Choose: {', '.join(names)}.")
        return [Path(chosen).name]

    def student_folders(self, step: str) -> list[Path]:
        """What is in one step's folder, in order. It may be absent, but not out of reach."""
        folder = self.step(step)
        try:
            return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            if isinstance(error, FileNotFoundError) and not folder.is_symlink():
                return []
            raise GradefitError(
                f"The folder {folder} cannot be read: {error.strerror}. "
                "Check its link, its disk and its permissions."
            ) from error

    def submitters(self, assignment: str, among: Collection[str] = ()) -> list[str]:
        """The students who have a folder for this assignment in submitted/, or may have one."""
        if among:  # without listing the whole class
            paths = (self.step("submitted") / student for student in among)
            folders = [path for path in paths if os.path.lexists(path)]
        else:
            folders = self.student_folders("submitted")
        return sorted(folder.name for folder in folders if _may_be_folder(folder / assignment))

    def has_begun(self, assignment: str) -> bool:
        """Whether any work on it is handed in or graded, or may be."""
        folders = [*self.student_folders("submitted"), *self.student_folders("autograded")]
        return any(_may_be_folder(folder / assignment) for folder in folders)

    def choose_students(self, known: Collection[str], pattern: str) -> set[str]:
        """The ids that `--student` selects. An exact id wins over a pattern, except for `*`."""
        excluded = str(self.option("student_id_exclude", "")).split(",")
        if pattern in known and pattern != "*":
            return {pattern}.difference(excluded)
        return {student for student in known if fnmatchcase(student, pattern)}.difference(excluded)

    @contextmanager
    def locked(self, quietly: bool = False, is_updating: bool = False) -> Iterator[None]:
        """Wait until no other command is at work in this course. Not re-entrant."""
        lock = FileLock(self.workspace / "lock")
        try:
            held = lock.acquire(timeout=0.5)  # the hand-in service often holds it for a moment
        except Timeout:
            if not quietly:
                terminal.say("Waiting for another gradefit command in this course to finish…")
            held = lock.acquire()
        with held:
            if self.unfinished_update.exists() and not is_updating:
                raise GradefitError("An update was cut short. Run `gradefit update` to finish it.")
            yield


def default_db_url(root: Path) -> str:
    """The URL of a course's gradebook.db, even where a plain URL would misread its path."""
    path = root / GRADEBOOK_FILE
    if not set("?%#") & set(str(path)):
        return f"sqlite:///{path}"
    from sqlalchemy import URL

    # SQLAlchemy quotes a file's name only from version 2.1, but SQLite's own URIs work in all.
    return URL.create("sqlite", database=path.as_uri(), query={"uri": "true"}).render_as_string()


def _may_be_folder(path: Path) -> bool:
    """Whether it is a folder, or is hidden behind a dangling link or a lack of permission."""
    try:
        return stat.S_ISDIR(path.stat().st_mode)
    except FileNotFoundError:
        return path.is_symlink() or not path.parent.exists()
    except OSError as error:
        return not isinstance(error, NotADirectoryError)


def _load_config(root: Path) -> Config:
    """Read the same files as nbgrader does, so that both use one gradebook."""
    config = Config()
    for folder in (*map(Path, reversed(jupyter_config_path())), root):
        if (folder / CONFIG_FILE).is_file():
            try:
                config.merge(PyFileConfigLoader(CONFIG_FILE, path=str(folder)).load_config())
            except (Exception, SystemExit) as error:
                raise GradefitError(f"{folder / CONFIG_FILE} did not load: {error}") from error
    config.CourseDirectory.update(json.loads(os.environ.get(OVERRIDES_VARIABLE, "{}")))
    return config


def _cell_timeout(config: Config) -> float | None:
    for section in ("Execute", "ExecutePreprocessor"):
        if "timeout" in config[section]:
            seconds = config[section]["timeout"]
            if seconds is not None and type(seconds) not in (int, float):
                raise GradefitError(
                    f"{CONFIG_FILE}: c.{section}.timeout must be a number or None, not {seconds!r}."
                )
            return float(seconds) if seconds and seconds > 0 else math.inf
    return None


def _refuse_mistyped_section(config: Config) -> None:
    """Refuse a near miss of c.Gradefit, whose settings would silently not apply."""
    for name in sorted(config.keys() - {"Gradefit", "GradefitHook"}):
        if difflib.get_close_matches(name.lower(), ["gradefit"], cutoff=0.75):
            raise GradefitError(f"{CONFIG_FILE}: nothing reads c.{name}; did you mean c.Gradefit?")


def _refuse_unsupported(config: Config) -> None:
    """Refuse nbgrader's settings that gradefit lacks, since ignoring one would change marks."""
    layout = config.CourseDirectory.get("directory_structure")
    late_method = config.LateSubmissionPlugin.get("penalty_method", "none")
    if layout and Path(layout).parts != ("{nbgrader_step}", "{student_id}", "{assignment_id}"):
        _refuse("CourseDirectory.directory_structure", "keep nbgrader's default layout")
    if late_method != "none" or "plugin_class" in config.AssignLatePenalties:
        _refuse("nbgrader's late plugins", "set c.Gradefit.late_percent_per_day instead")
    if config.Autograde.get("exclude_overwriting"):
        _refuse("Autograde.exclude_overwriting", "have students answer in the notebook")


def _refuse(setting: str, advice: str) -> None:
    raise GradefitError(f"{CONFIG_FILE}: gradefit does not support {setting}; {advice}.")
