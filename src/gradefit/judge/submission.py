"""The unit of work: from one submission to its result. It writes nothing in the course."""

import traceback
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.errors import GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.judge.faults import FaultLog
from gradefit.judge.graded import GradedNotebook, Judged, finish_notebook
from gradefit.judge.runner import Runner
from gradefit.judge.scrubbing import Scrubber
from gradefit.repair import read_submission


class Judge:
    """Repairs submissions, runs them, and writes their verdicts into them."""

    def __init__(self, runner: Runner, scrubber: Scrubber, log: FaultLog) -> None:
        self.runner = runner
        self.blueprint_for = runner.blueprint_for
        self._scrubber = scrubber
        self._log = log

    def judge_submission(self, assignment: str, folder: Path) -> Judged:
        """What comes of one submission. A failure is returned, not raised."""
        try:
            return self._judge(assignment, folder)
        except GraderFault as fault:
            return self._fault(folder, str(fault))
        except NeedsAttention as problem:
            cause = problem.__cause__ if isinstance(problem.__cause__, NeedsAttention) else problem
            scrub = self._scrubber.scrub
            return Judged(problem=scrub(str(problem)), cause=scrub(str(cause)))
        except Exception as error:
            return self._fault(folder, f"The grader failed: {error!r:.300}.")

    def _fault(self, folder: Path, message: str) -> Judged:
        self._log.add(f"The grader failed on {folder}.", traceback.format_exc())
        problem = f"{self._scrubber.scrub(message)} (The traceback is in {self._log.name}.)"
        return Judged(problem=problem, try_again=True)

    def _judge(self, assignment: str, folder: Path) -> Judged:
        plans = self.blueprint_for(assignment).notebooks
        repaired = read_submission(folder, {name: plan.released for name, plan in plans.items()})
        graded = {
            name: self.judge_notebook(assignment, name, r.notebook, r.path.parent, r.repairs)
            for name, r in repaired.items()
        }
        notices = dict.fromkeys(notice for each in repaired.values() for notice in each.notices)
        return Judged(
            graded,
            notices=self._scrubber.scrub(list(notices)),
            is_incomplete=any(each.is_missing for each in repaired.values()),
        )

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
        return finish_notebook(
            notebook, verdicts, printed, [*(repairs or []), *run.notes], run.files
        )
