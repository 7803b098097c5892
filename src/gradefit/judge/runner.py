"""Running notebooks in the sandbox, one at a time."""

import json
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.exercises.verdict import Verdict
from gradefit.judge.code_cells import CodeCell
from gradefit.judge.notebook import NotebookRun
from gradefit.judge.ordinary import OrdinaryResult
from gradefit.judge.pictures import Pictures
from gradefit.judge.scratch import files_for
from gradefit.judge.session import Budget, Session
from gradefit.notebooks import cells
from gradefit.notebooks.syntax import imported_in
from gradefit.release.blueprint import Blueprint
from gradefit.sandbox.launching import Sandbox
from gradefit.sandbox.packages import extras_for
from gradefit.sandbox.worker import FigureNeeded, Worker


@dataclass(frozen=True)
class Ran:
    """What came of one notebook. Its cells' outputs are filled in where it stands."""

    verdicts: dict[str, Verdict]  # by the id of the test cell
    printed: dict[str, str]  # what the visible part of each ordinary test printed
    notes: list[str]  # on cells that failed or had to be stopped
    files: dict[str, bytes]  # that its code wrote, by relative POSIX path
    code_cells: list[CodeCell]
    was_disturbed: bool  # one of its workers was killed from outside
    early: dict[str, Verdict]  # by the id of the test cell, if they were asked for


class Runner:
    def __init__(
        self,
        sandbox: Sandbox,
        blueprint_for: Callable[[str], Blueprint],
        pictures: Mapping[str, Mapping[str, Pictures]],
    ) -> None:
        """`pictures` are by assignment and notebook."""
        self._pictures = pictures
        self._sandbox, self._launcher = sandbox, cache(sandbox.launcher)
        self._room = sandbox.limits.file_mb * 2**20
        self.blueprint_for = blueprint_for
        self._solutions: dict[tuple[str, str], dict[str, OrdinaryResult]] = {}

    def run(
        self,
        assignment: str,
        name: str,
        notebook: NotebookNode,
        own_files: Path | None = None,
        with_self_checks: bool = False,
        early: bool = False,
    ) -> Ran:
        """Self-checks and optional problems earn nothing, so they run only to try the notebook."""
        pictures = self._pictures.get(assignment, {}).get(name, Pictures())
        run = self._run(
            assignment,
            name,
            notebook,
            Pictures(dict(pictures.of_cell)),
            own_files,
            with_self_checks,
        )
        verdicts = run.verdicts(partial(self._solution, assignment, name))
        was_disturbed = any(worker.was_killed for worker in run.workers)
        shown = run.early_verdicts(verdicts) if early else {}
        return Ran(
            verdicts, run.printed, run.notes(), run.written, run.code_cells, was_disturbed, shown
        )

    def _run(
        self,
        assignment: str,
        name: str,
        notebook: NotebookNode,
        pictures: Pictures,
        own_files: Path | None = None,
        with_self_checks: bool = False,
    ) -> NotebookRun:
        """The first run. Cells that turn out to need a real figure are dropped from `pictures`."""
        blueprint = self.blueprint_for(assignment)
        files = files_for(blueprint, own_files, self._room)
        extras = extras_for(imported_in(notebook.cells), self._sandbox.preload)
        start_worker = partial(Worker, self._sandbox, self._launcher(extras))
        may_drop_one = True
        while True:
            run = NotebookRun(start_worker, blueprint, name, notebook, files, with_self_checks)
            try:
                run.run(pictures)
                return run
            except FigureNeeded as needed:
                source = next((s.source for s in run.code_cells if s.filename == needed.cell), "")
                if not may_drop_one or pictures.of_cell.pop(source, None) is None:
                    pictures.of_cell.clear()
                may_drop_one = pictures.is_learning  # so a student's runs at most three times

    def draw_pictures(self, assignment: str) -> dict[str, Pictures]:
        """Run the solved notebooks, for what their given cells show."""
        blueprint, drawn = self.blueprint_for(assignment), {}
        for name, plan in blueprint.notebooks.items():
            pictures = Pictures({cell.source: [] for cell in plan.released.cells}, is_learning=True)
            if "subplots" in plan.mentions:
                self._run(assignment, name, solved_notebook(blueprint, name), pictures)
            drawn[name] = Pictures({cell: its for cell, its in pictures.of_cell.items() if its})
        return drawn

    def _solution(self, assignment: str, name: str, test: str) -> OrdinaryResult:
        if (assignment, name) not in self._solutions:
            blueprint = self.blueprint_for(assignment)
            with solved_folder(blueprint) as folder:
                run = self._run(
                    assignment, name, solved_notebook(blueprint, name), Pictures(), folder
                )
                self._solutions[assignment, name] = run.ordinary
        return self._solutions[assignment, name][test]

    def open_session(self, assignment: str, name: str) -> Session:
        """A session with only the released files, for the instructor's own code."""
        blueprint = self.blueprint_for(assignment)
        plan, files = blueprint.notebooks[name], files_for(blueprint, None, self._room)
        start = partial(Worker, self._sandbox, self._launcher(()), files.copy_into)
        return Session(start, plan, Budget(plan.limits.notebook_seconds))


def solved_notebook(blueprint: Blueprint, name: str) -> NotebookNode:
    """The release, with the source's answers written in."""
    plan = blueprint.notebooks[name]
    notebook: NotebookNode = nbformat.from_dict(plan.released)
    for cell, solved in zip(notebook.cells, plan.source.cells, strict=True):
        if cells.is_answer(solved):
            cell.source = solved.source
    return notebook


@contextmanager
def solved_folder(blueprint: Blueprint) -> Iterator[Path]:
    """The solved notebooks as a student would hand them in, since one may `%run` another."""
    with tempfile.TemporaryDirectory(prefix="gradefit-") as folder:
        for name in blueprint.notebooks:
            Path(folder, f"{name}.ipynb").write_text(json.dumps(solved_notebook(blueprint, name)))
        yield Path(folder)
