"""The unit of work: from one submission to its result. It writes nothing in the course."""

import json
import re
import site
import sys
import traceback
from pathlib import Path
from typing import Any

import msgspec
import nbformat

import gradefit
from gradefit.errors import GraderFault, NeedsAttention
from gradefit.exercises.verdict import Verdict
from gradefit.judge.code_cells import FIRST_NUMBER
from gradefit.judge.faults import FaultLog
from gradefit.judge.graded import EarlyResults, GradedNotebook, Judged, finish_notebook
from gradefit.judge.runner import Runner
from gradefit.repair import Repaired, read_submission


class Judge:
    """Repairs submissions, runs them, and writes their verdicts into them."""

    def __init__(self, runner: Runner, root: Path, sandbox: Path, log: FaultLog) -> None:
        self.runner = runner
        self.blueprint_for = runner.blueprint_for
        self._scrub = _Scrubber(root, sandbox).scrub
        self._log = log

    def judge_submission(self, assignment: str, folder: Path, early: bool = False) -> Judged:
        """What comes of one submission, with early results if asked. A failure is not raised."""
        try:
            return self._judge(assignment, folder, early)
        except GraderFault as fault:
            return self._fault(folder, str(fault))
        except NeedsAttention as problem:
            cause = problem.__cause__ if isinstance(problem.__cause__, NeedsAttention) else problem
            return Judged(problem=self._scrub(str(problem)), cause=self._scrub(str(cause)))
        except Exception as error:
            return self._fault(folder, f"The grader failed: {error!r:.300}.")

    def _fault(self, folder: Path, message: str) -> Judged:
        self._log.add(f"The grader failed on {folder}.", traceback.format_exc())
        problem = f"{self._scrub(message)} (The traceback is in {self._log.name}.)"
        return Judged(problem=problem, try_again=True)

    def _judge(self, assignment: str, folder: Path, early: bool) -> Judged:
        plans = self.blueprint_for(assignment).notebooks
        repaired = read_submission(folder, {name: plan.released for name, plan in plans.items()})
        graded = {
            name: self._grade(assignment, name, each, early) for name, each in repaired.items()
        }
        notices = dict.fromkeys(notice for each in repaired.values() for notice in each.notices)
        return Judged(
            graded,
            notices=self._scrub(list(notices)),
            is_incomplete=any(each.is_missing for each in repaired.values()),
            has_early=early,
        )

    def _grade(self, assignment: str, name: str, repaired: Repaired, early: bool) -> GradedNotebook:
        notebook = repaired.notebook
        notebook.metadata[FIRST_NUMBER] = repaired.first_number
        run = self.runner.run(assignment, name, notebook, repaired.path.parent, early=early)
        if run.was_disturbed:  # if that happens again, the answers that it strikes are held
            self._log.add(f"A worker was killed from outside on {repaired.path}.", "")
            run = self.runner.run(assignment, name, notebook, repaired.path.parent, early=early)
        for cell in notebook.cells:
            if cell.get("outputs"):
                cell.outputs = nbformat.from_dict(self._scrub(cell.outputs))
        stored = self._scrub({test: verdict.to_json() for test, verdict in run.verdicts.items()})
        verdicts = {test: Verdict.from_json(verdict) for test, verdict in stored.items()}
        repairs = [*repaired.repairs, *run.notes]
        results = EarlyResults(run.early, repaired.repairs)
        shown = self._scrub(msgspec.to_builtins(results)) if early else None
        return finish_notebook(
            notebook, verdicts, self._scrub(run.printed), repairs, run.files, shown
        )


class _Scrubber:
    """Replaces this machine's folders by placeholders such as <course>, in what students read."""

    def __init__(self, course: Path, sandbox: Path) -> None:
        places = {
            Path.home(): "<home>",
            course: "<course>",
            Path(gradefit.__file__).parent: "<gradefit>",
            **{Path(prefix): "<python>" for prefix in (sys.base_prefix, sys.prefix)},
            **{Path(folder): "<site-packages>" for folder in site.getsitepackages()},
            sandbox: "<temp>",
        }
        self._names = {
            _as_json(form): name
            for place, name in places.items()
            for form in (place, place.resolve())
            if len(form.parts) > 1
        }
        scratch = re.escape(_as_json(sandbox)) + r"[/\\]+\w+[/\\]+scratch(?:[/\\]+tmp\w{8}\b)?"
        longest_first = map(re.escape, sorted(self._names, key=len, reverse=True))
        # Base64 has no escapes, so a path that occurs in an image by chance is left alone.
        self._pattern = re.compile(
            rf'"image/[\w+]+": "[A-Za-z0-9+/=]*+"|{scratch}|(?:{"|".join(longest_first)})(?!\w)'
        )

    def scrub(self, value: Any) -> Any:
        """A copy of JSON data. Unpaired surrogates, which no file can hold, go too."""
        text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
        return json.loads(self._pattern.sub(self._replacement, text))

    def _replacement(self, match: re.Match[str]) -> str:
        return match[0] if match[0].startswith('"') else self._names.get(match[0], ".")


def _as_json(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)[1:-1]
