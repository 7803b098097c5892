"""How well lost points are explained: `python -m benchmarks.explanations CASES.json [--to FILE]`.

Each labelled answer is graded in a notebook whose other answers are right. A case has `id`,
`assignment`, `exercise`, `label`, `size`, `code`, `bug`, `bug_lines` and perhaps `teacher_share`.
Whether an explanation misleads takes a reader: see `--to` and `--misleading`.
"""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Annotated, Any

import msgspec
import typer

from gradefit import terminal
from gradefit.cli.course_template import template_root
from gradefit.course import Course
from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.grader import Grader, open_grader
from gradefit.judge.pool import run_judges
from gradefit.judge.runner import solved_notebook
from gradefit.notebooks import cells


@dataclass(frozen=True)
class Graded:
    case: dict[str, Any]
    verdict: Verdict
    others_lost: int
    seconds: float

    @property
    def share(self) -> float:
        return self.verdict.points / self.verdict.max_points

    @property
    def is_located(self) -> bool:
        """Whether a line that the verdict marks is one that the label names."""
        return any(place.line in self.case["bug_lines"] for place in self.verdict.places)

    @property
    def is_named(self) -> bool:
        return bool(self.verdict.mistake)

    def for_a_reader(self) -> str:
        """The answer and its fault, and then all that its student is told."""
        case, verdict = self.case, self.verdict
        code = (f"{n:3} {line}" for n, line in enumerate(case["code"].split("\n"), 1))
        marked = (f"Marked line {place.line}: {place.text}" for place in verdict.places)
        changes = (f"Before: {c.before.strip()}\nAfter: {c.after.strip()}" for c in verdict.changes)
        return "\n".join(
            [
                f"## {case['id']}: {case['exercise']}\n\n```",
                *code,
                f"```\n\nBug: {case['bug']} (lines {case['bug_lines']})\n\n```",
                verdict.as_text(),
                *marked,
                *changes,
                "```\n",
            ]
        )


def grade(grader: Grader, case: dict[str, Any]) -> Graded:
    blueprint = grader.blueprint_for(case["assignment"])
    [name] = blueprint.notebooks
    notebook = solved_notebook(blueprint, name)
    next(c for c in notebook.cells if cells.grade_id(c) == case["exercise"]).source = case["code"]
    start = time.monotonic()
    verdicts = grader.runner(case["assignment"], name).run(notebook).verdicts
    verdict = verdicts.pop(f"test_{case['exercise']}")
    lost = sum(each.outcome is not Outcome.RIGHT for each in verdicts.values())
    return Graded(case, verdict, lost, time.monotonic() - start)


def main(
    cases: Path,
    each: Annotated[bool, typer.Option(help="Also print every verdict.")] = False,
    to: Annotated[Path | None, typer.Option(help="Write the explanations for a reader.")] = None,
    misleading: Annotated[
        Path | None, typer.Option(help="The ids that the reader found misleading, one a line.")
    ] = None,
) -> None:
    course, labelled = Course.find(template_root()), json.loads(cases.read_bytes())
    with open_grader(course, sorted({c["assignment"] for c in labelled}), confined=True) as grader:
        answers = run_judges(grader, grade, labelled, None)
        graded = [result for _, result in answers if isinstance(result, Graded)]
    graded.sort(key=lambda result: labelled.index(result.case))
    for result in graded if each else []:
        terminal.say(json.dumps({**vars(result), "verdict": msgspec.to_builtins(result.verdict)}))

    def sized(size: str) -> list[Graded]:
        return [result for result in graded if result.case["size"] == size]

    wrong = [result for result in graded if result.case["label"] == "wrong"]
    if to:
        to.write_text("\n".join(result.for_a_reader() for result in wrong), "utf-8")
    ids = misleading.read_text("utf-8").split() if misleading else None
    measures = {
        "Graded at all": [True] * len(graded) + [False] * (len(labelled) - len(graded)),
        "Right, with full marks": [result.share == 1 for result in sized("right")],
        "Wrong, below full marks": [result.share < 1 for result in wrong],
        "Wrong, costing no other exercise": [not result.others_lost for result in wrong],
        "Wrong, named or located": [result.is_named or result.is_located for result in wrong],
        "Wrong, misleading": [] if ids is None else [str(r.case["id"]) in ids for r in wrong],
        "Real attempts, with nothing": [not r.share for r in wrong if r.case["size"] != "junk"],
        "Wrong, located": [result.is_located for result in wrong],
        "Slips, with at least half": [result.share >= 0.5 for result in sized("slip")],
        "Structural faults, with something": [result.share > 0 for result in sized("one")],
        "Two bugs, with something": [result.share > 0 for result in sized("two")],
        "Junk, with at most a fifth": [result.share <= 0.2 for result in sized("junk")],
    }
    rows = [(name, sum(m), len(m), f"{sum(m) / len(m):.0%}") for name, m in measures.items() if m]
    terminal.table(["Answers", "Count", "Of", "Share"], rows)
    if pairs := [(r.share, r.case["teacher_share"]) for r in wrong if "teacher_share" in r.case]:
        ours, theirs = map(mean, zip(*pairs, strict=True))
        terminal.say(f"Mean share: {ours:.2f}, where a teacher gave {theirs:.2f}.")
        terminal.say(f"Mean distance from a teacher's: {mean(abs(a - b) for a, b in pairs):.3f}.")
    if ids is None:
        terminal.say("Misleading explanations were not counted: that needs --misleading.")


if __name__ == "__main__":
    typer.run(main)
