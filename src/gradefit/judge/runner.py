"""Running one of an assignment's notebooks in the sandbox, whoever has filled it in."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.judge.notebook import NotebookRun
from gradefit.judge.ordinary import OrdinaryResult
from gradefit.judge.pictures import Pictures
from gradefit.judge.scratch import Files
from gradefit.judge.session import Budget, Session
from gradefit.notebooks import cells
from gradefit.notebooks.syntax import imported_in
from gradefit.release.blueprint import Blueprint
from gradefit.release.plan import NotebookPlan
from gradefit.sandbox.launching import Launcher, Sandbox
from gradefit.sandbox.packages import extras_for
from gradefit.sandbox.worker import FigureNeeded, Worker


@dataclass
class Runner:
    sandbox: Sandbox
    launcher_for: Callable[[Sequence[str]], Launcher]  # given the extra libraries to import
    blueprint: Blueprint
    name: str  # of the notebook
    pictures: Pictures

    @property
    def plan(self) -> NotebookPlan:
        return self.blueprint.notebooks[self.name]

    def run(
        self,
        notebook: NotebookNode,
        own_files: Path | None = None,
        beside_solved: bool = False,
        with_self_checks: bool = False,
    ) -> NotebookRun:
        """Fill in the notebook's outputs, and work out its verdicts.

        Self-checks and optional problems earn nothing, so they run only to try the notebook.
        """
        pictures = Pictures(dict(self.pictures.of_cell))
        files = self._files(own_files, beside_solved)
        run = self._first_run(notebook, pictures, files, with_self_checks)
        run.judge(lambda test: self._solution[test])
        return run

    def open_session(self) -> Session:
        """A session with only the released files, for the instructor's own code."""
        start = partial(Worker, self.sandbox, self.launcher_for(()), self._files().copy_into)
        return Session(start, self.plan, Budget(self.plan.limits.notebook_seconds))

    def draw_pictures(self) -> Pictures:
        """Run the solved notebook, for what its given cells show."""
        pictures = Pictures({c.source: [] for c in self.plan.released.cells}, is_learning=True)
        if "subplots" in self.plan.mentions:
            self._first_run(self.solved(), pictures, self._files())
        return Pictures({cell: its for cell, its in pictures.of_cell.items() if its})

    def solved(self) -> NotebookNode:
        return solved_notebook(self.blueprint, self.name)

    @cached_property
    def _solution(self) -> dict[str, OrdinaryResult]:
        """How each ordinary test ends in the solved notebook."""
        run = self._first_run(self.solved(), Pictures(), self._files(solved=True))
        return run.ordinary_results()

    def _first_run(
        self,
        notebook: NotebookNode,
        pictures: Pictures,
        files: Files,
        with_self_checks: bool = False,
    ) -> NotebookRun:
        """Cells that turn out to need a real figure are dropped from `pictures`."""
        extras = extras_for(imported_in(notebook.cells), self.sandbox.preload)
        start = partial(Worker, self.sandbox, self.launcher_for(extras), files.copy_into)
        may_drop_one = True
        while True:
            run = NotebookRun(start, self.blueprint, self.plan, notebook, files, with_self_checks)
            try:
                run.run(pictures)
                return run
            except FigureNeeded as needed:
                source = next((s.source for s in run.code_cells if s.filename == needed.cell), "")
                if not may_drop_one or pictures.of_cell.pop(source, None) is None:
                    pictures.of_cell.clear()
                may_drop_one = pictures.is_learning  # so a student's runs at most three times

    def _files(self, own_folder: Path | None = None, solved: bool = False) -> Files:
        """The assignment's files and its notebooks, since one notebook may `%run` another."""
        given, answered = dict(self.blueprint.files), []
        for name, plan in self.blueprint.notebooks.items():
            notebook = solved_notebook(self.blueprint, name) if solved else plan.released
            given[f"{name}.ipynb"] = json.dumps(notebook).encode()
            if any(map(cells.is_answer, plan.source.cells)):
                answered.append(f"{name}.ipynb")
        return Files(given, own_folder, self.sandbox.limits.file_mb * 2**20, answered)


def solved_notebook(blueprint: Blueprint, name: str) -> NotebookNode:
    """The release, with the source's answers written in."""
    plan = blueprint.notebooks[name]
    notebook: NotebookNode = nbformat.from_dict(plan.released)
    for cell, solved in zip(notebook.cells, plan.source.cells, strict=True):
        if cells.is_answer(solved):
            cell.source = solved.source
    return notebook
