"""What Gradescope shows of one submission. It is all plain text, which needs no styles.

A test that waits for publishing would hide the total until then. So the tests hold the early
results, and the full feedback is the autograder's printed output, which can wait by itself.
"""

import json
from dataclasses import replace
from typing import Any

from nbformat.v4 import to_notebook

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge.graded import Judged, early_results, is_held, verdicts
from gradefit.notebooks import cells
from gradefit.runtime.source_locations import Place
from gradefit.runtime.wording import tr

Results = dict[str, Any]  # the content of results.json


def marked(judged: Judged) -> tuple[Results, str]:
    """The results of work that was judged with early results, and its full feedback."""
    tests, shown, feedback, repairs = [], [], [], []
    written = 0.0
    for title, graded in judged.notebooks.items():
        notebook = to_notebook(json.loads(graded.text))
        early = early_results(notebook)
        assert early
        repairs += early.repairs
        by_marker = (c for c in notebook.cells if cells.has_points(c) and not cells.is_test(c))
        written += sum(map(cells.points, by_marker))
        where = f"{title}: " if len(judged.notebooks) > 1 else ""
        for cell, verdict in verdicts(notebook).items():
            shown.append(early.verdicts[cell])
            tests.append(_test(where, shown[-1]))
            feedback.append(where + _text(verdict))

    score = round(sum(test.get("score", 0) for test in tests), 4)
    held = [test["name"] for test in tests if "score" not in test]
    lines = [f"{tr('Points for code')}: {score:g} / {sum(v.max_points for v in shown):g}"]
    if held:
        lines = [_needs_staff(), *lines, tr("This total leaves out what is held for your marker.")]
    if judged.notices and not judged.is_incomplete:
        lines.append(
            tr("This is the handout, with no answers in it. Save your work and send that.")
        )
    if written:
        note = tr("Written answers, worth %(number)s more, are marked later.")
        lines.append(note % {"number": f"{written:g}"})
    if any(check.call for verdict in shown for check in verdict.checks):
        lines.append(
            tr(
                "The calls shown are practice calls. Your points come from other calls of the "
                "same kinds, which you will see in the full feedback."
            )
        )
    lines.append(tr("The full feedback will appear on this page when grades are published."))
    if judged.is_incomplete:  # a notebook that was left out does cost points
        lines += ["", *repairs]
    elif repairs:
        lines += ["", tr("It was repaired before grading, at no cost in points:")]
        lines += [f"- {repair}" for repair in repairs]
    results = _results(score, lines, tests, "; ".join(held))
    results["stdout_visibility"] = "after_published"
    return results, "\n\n".join([tr("Full feedback"), *feedback, *judged.repairs]) + "\n"


def wrong_file(reason: str) -> Results:
    advice = tr("Nothing was graded. Submit your .ipynb file, or ask your instructor for help.")
    return _not_graded([reason, advice], "no notebook could be graded")


def grader_failed() -> Results:
    apology = tr(
        "The grader failed or ran out of time, so this is not a mark of zero. Your work is saved. "
        "Tell your instructor, who can grade it again."
    )
    return _not_graded([_needs_staff(), apology], "the grader failed or ran out of time")


def _needs_staff() -> str:
    return tr("NEEDS STAFF: the score shown is not this work's mark.")


def _not_graded(lines: list[str], cause: str) -> Results:
    """Gradescope shows no message without a score, so there has to be one."""
    return _results(0, lines, [{"name": tr("Not graded"), "status": "failed"}], cause)


def _results(score: float, lines: list[str], tests: list[Results], needs_staff: str) -> Results:
    return {
        "score": score,
        "output": "\n".join(lines),
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
        "extra_data": {"needs_staff": needs_staff},  # `collect` finds it in the export
    }


def _test(where: str, early: Verdict) -> Results:
    name = where + early.exercise
    if is_held(early):
        note = tr(
            "This is not a mark of zero. Change the answer and submit again, or tell your "
            "instructor, who can mark it by hand."
        )
        name = f"{name}: {tr('held for your marker')}"
        return {"name": name, "status": "failed", "output": f"{early.summary}\n{note}".strip()}
    output = _text(early)
    if early.outcome not in (Outcome.RIGHT, Outcome.NOT_ATTEMPTED) and "\n" not in output:
        output += "\n" + tr(
            "The details will be in the full feedback. Until then, run this exercise’s test cell "
            "in your notebook."
        )
    return {
        "name": name,
        "score": early.points,
        "max_score": early.max_points,
        "status": "passed" if early.outcome is Outcome.RIGHT else "failed",
        "output": output,
    }


def _text(verdict: Verdict) -> str:
    """The verdict, with each marked line that it does not quote already."""
    if is_held(verdict):
        return f"{verdict.exercise}: {tr('held for your marker')}\n{verdict.summary}"
    said = verdict.as_text()
    lines = (Place(each.cell, each.line, each.text).describe() for each in verdict.places)
    notes = [*(line for line in lines if line not in said), *verdict.notes]
    return replace(verdict, notes=notes).as_text()
