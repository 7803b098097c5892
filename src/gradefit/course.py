"""A course folder: where its parts are, and its settings."""

import json
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from jupyter_core.paths import jupyter_config_path
from traitlets.config import Config
from traitlets.config.loader import PyFileConfigLoader

from gradefit import terminal
from gradefit.errors import GradefitError
from gradefit.settings import Settings

CONFIG_FILE = "nbgrader_config.py"
# How the hook hands on CourseDirectory options given on nbgrader's command line.
OVERRIDES_VARIABLE = "GRADEFIT_COURSE_DIRECTORY"


@dataclass(frozen=True)
class Course:
    root: Path
    config: Config
    settings: Settings

    @classmethod
    def find(cls, start: Path | None = None) -> "Course":
        """The course that holds `start`, by default the working folder."""
        start = (start or Path.cwd()).resolve()
        for folder in (start, *start.parents):
            if (folder / CONFIG_FILE).is_file():
                config = _load_config(folder)
                _refuse_unsupported(config)
                return cls(folder, config, Settings.from_config(config.Gradefit))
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
        return str(self.option("db_url", f"sqlite:///{self.root / 'gradebook.db'}"))

    @property
    def cell_timeout(self) -> float | None:
        """nbgrader's seconds for a cell: infinite if it is switched off, and None if not set."""
        for section in ("Execute", "ExecutePreprocessor"):
            if "timeout" in self.config[section]:
                seconds = self.config[section]["timeout"]
                if seconds is not None and type(seconds) not in (int, float):
                    raise GradefitError(
                        f"{CONFIG_FILE}: c.{section}.timeout must be a number or None, "
                        f"not {seconds!r}."
                    )
                return float(seconds) if seconds and seconds > 0 else math.inf
        return None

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
    def workspace(self) -> Path:
        """For the lock and for half-made files: on the course's disk, so a rename is atomic."""
        folder = self.root / ".gradefit"
        folder.mkdir(exist_ok=True)
        return folder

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

    def submitters(self, assignment: str) -> list[str]:
        """The students who have a folder for this assignment in submitted/."""
        folders = self.step("submitted").glob("[!.]*")
        return sorted(folder.name for folder in folders if (folder / assignment).is_dir())

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait until no other command is at work in this course. Not re-entrant."""
        lock = FileLock(self.workspace / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            terminal.say("Waiting for another gradefit command in this course to finish…")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()


def _load_config(root: Path) -> Config:
    """The same files as nbgrader reads, so that both use one gradebook."""
    config = Config()
    for folder in (*map(Path, reversed(jupyter_config_path())), root):
        if (folder / CONFIG_FILE).is_file():
            try:
                config.merge(PyFileConfigLoader(CONFIG_FILE, path=str(folder)).load_config())
            except (Exception, SystemExit) as error:
                raise GradefitError(f"{folder / CONFIG_FILE} did not load: {error}") from error
    config.CourseDirectory.update(json.loads(os.environ.get(OVERRIDES_VARIABLE, "{}")))
    return config


def _refuse_unsupported(config: Config) -> None:
    """Ignoring any of these would give marks that the instructor does not expect."""
    layout = config.CourseDirectory.get("directory_structure")
    late_method = config.LateSubmissionPlugin.get("penalty_method", "none")
    if layout and Path(layout).parts != ("{nbgrader_step}", "{student_id}", "{assignment_id}"):
        problem = "CourseDirectory.directory_structure; keep nbgrader's default layout"
    elif late_method != "none" or "plugin_class" in config.AssignLatePenalties:
        problem = "nbgrader's late plugins; set c.Gradefit.late_percent_per_day instead"
    elif config.Autograde.get("exclude_overwriting"):
        problem = "Autograde.exclude_overwriting; have students answer in the notebook"
    else:
        return
    raise GradefitError(f"{CONFIG_FILE}: gradefit does not support {problem}.")
