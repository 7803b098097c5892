"""The unit of work: from one submission to its result. It writes nothing in the course."""

from collections.abc import Callable
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.errors import GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.judge.graded import GradedNotebook, Judged, finish_notebook
from gradefit.judge.runner import Runner
from gradefit.judge.scrubbing import Scrubber
from gradefit.release.blueprint import Blueprint
from gradefit.repair import read_submission
from gradefit.sandbox.launching import Sandbox


class Judge:
    def __init__(
        self, root: Path, sandbox: Sandbox, blueprint_for: Callable[[str], Blueprint]
    ) -> None:
        self.runner = Runner(sandbox, blueprint_for)
        self.blueprint_for = blueprint_for
        self._scrubber = Scrubber(root, sandbox.folder)

    def judge_submission(self, assignment: str, folder: Path) -> Judged:
        try:
            blueprint = self.blueprint_for(assignment)
            released = {name: plan.released for name, plan in blueprint.notebooks.items()}
            graded = {}
            for name, found in read_submission(folder, released).items():
                graded[name] = self.judge_notebook(
                    assignment, name, found.notebook, found.path.parent, found.repairs
                )
        except NeedsAttention as cause:
            return Judged({}, self._scrubber.scrub(str(cause)), isinstance(cause, GraderFault))
        except Exception as error:
            return Judged({}, self._scrubber.scrub(f"The grader failed: {error!r:.300}"), True)
        return Judged(graded)

    def judge_notebook(
        self,
        assignment: str,
        name: str,
        notebook: NotebookNode,
        own_files: Path | None = None,
        repairs: list[str] | None = None,
    ) -> GradedNotebook:
        run = self.runner.run(assignment, name, notebook, own_files)
        verdicts = run.verdicts
        for cell in notebook.cells:
            if cell.get("outputs"):
                cell.outputs = nbformat.from_dict(self._scrubber.scrub(cell.outputs))
        stored = self._scrubber.scrub(
            {test: verdict.to_json() for test, verdict in verdicts.items()}
        )
        verdicts = {test: Verdict.from_json(verdict) for test, verdict in stored.items()}
        printed = self._scrubber.scrub(run.printed)
        return finish_notebook(notebook, verdicts, printed, [*(repairs or []), *run.notes])
