"""Working out an answer's verdict from the results of its calls."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from gradefit.exercises.key import Key, Probe
from gradefit.exercises.parts import Check
from gradefit.exercises.verdict import CheckResult, Outcome, Plot, Verdict, marked
from gradefit.runtime.calling import (
    CallResult,
    interpret,
    is_stub,
    make_call,
    namespace_of,
    settled,
)
from gradefit.runtime.containers import words_in
from gradefit.runtime.diagnosis import diagnose, error_pattern, ignores_arguments, shortcut_taken
from gradefit.runtime.sheet import Case, Score
from gradefit.runtime.values import Mismatch, conform, flatten, numbers, plain
from gradefit.runtime.watching import CallWatch, Sighting
from gradefit.runtime.wording import listed, sentences, tr

MOST_FOR_A_CONSTANT = 0.2
_CLEAR_GAP, _VISIBLE_GAP = 0.05, 0.01


def not_attempted(name: str, points: float) -> Verdict:
    return Verdict(name, Outcome.NOT_ATTEMPTED, 0, points, tr("No answer was found."))


def score_locally(key: Key, answer: Any, points: float) -> Verdict:
    """The verdict on trusted code, run in this process."""
    exercise = key.exercise
    if is_stub(answer):
        return not_attempted(exercise.name, points)
    if exercise.is_value:
        return score(key, [interpret(settled(answer), (), None)], {}, points)
    watch = CallWatch(key.sheet.watched, namespace_of(answer))
    results = [make_call(answer, case.args, exercise.read, watch) for case in key.sheet.cases]
    return score(key, results, watch.seen, points)


def score(
    key: Key, results: Sequence[CallResult], seen: Mapping[str, Sighting], points: float
) -> Verdict:
    """The verdict on one result for each of the key's cases, or fewer if the answer was stopped."""
    exercise, sheet = key.exercise, key.sheet
    if exercise.score:
        results = list(map(_without_rows, results))
    slips = [each.name for each in exercise.mistakes if (each.share or 0) > MOST_FOR_A_CONSTANT]
    if shortcut := shortcut_taken(sheet, seen, results, slips):
        summary, signature = shortcut.describe(), shortcut.sentence
        places = marked(shortcut.place)
        return Verdict(
            exercise.name, Outcome.SHORTCUT, 0, points, summary, signature=signature, places=places
        )
    checks = [_result(key, check, probes, results) for check, probes in key.checks]
    failed = [check for check in checks if not check.passed]
    reached = _score_reached(exercise.score, sheet.cases, results) if exercise.score else ""
    if not failed:
        return Verdict(exercise.name, Outcome.RIGHT, points, points, reached, checks)

    share = sum(check.share for check in checks if check.passed)
    if len(checks) == 1:
        summary = tr("The check failed.")
    else:
        summary = tr("{failed} of {count} checks failed.", failed=len(failed), count=len(checks))
    summary = sentences(summary, reached)
    if share > MOST_FOR_A_CONSTANT and ignores_arguments(sheet.cases, results):
        share = MOST_FOR_A_CONSTANT
        limit = tr("An answer that is the same for every input earns at most a fifth.")
        summary = sentences(summary, limit)
    failures = [called.failure for called in results if called.failure]
    if any(failure.out_of_resources for failure in failures):
        outcome = Outcome.OUT_OF_RESOURCES
    elif share:
        outcome = Outcome.PARTLY_RIGHT
    else:
        outcome = Outcome.ERROR if failures else Outcome.WRONG
    if failures and outcome is not Outcome.PARTLY_RIGHT:
        summary = failures[-1 if outcome is Outcome.OUT_OF_RESOURCES else 0].describe()
    mistake, hint = diagnose(sheet, results)
    return Verdict(
        exercise.name,
        outcome,
        points_for(share, points),
        points,
        summary,
        checks,
        mistake,
        hint,
        signature=_signature(results),
        places=marked(*(failure.place for failure in failures[:1])),
        plot=_plot(key, results),
    )


def _without_rows(called: CallResult) -> CallResult:
    """A scored answer's result, without any message that might quote the call's arguments."""
    if called.failure:
        left_out = tr("(The message is left out, because it may quote rows that you do not get.)")
        message = left_out if called.failure.message else ""
        return CallResult(failure=replace(called.failure, message=message))
    try:
        if not called.unreadable:
            numbers(called.reading)
    except Mismatch:
        return replace(called, unreadable=tr("It did not give one number for each row."))
    return called


def _score_reached(score: Score, cases: Sequence[Case], results: Sequence[CallResult]) -> str:
    """A sentence with the score on each set of hidden rows. Early results never show it."""
    scores = []
    for case, called in zip(cases, results, strict=False):
        if case.expected.size > 1 and called.was_read:  # one value is a yes or no
            with suppress(Mismatch):
                scores.append(f"{score.score_of(called.reading, case.expected):.4g}")
    said = tr("Your {name} on the unseen rows is {scores}.", name=score.name, scores=listed(scores))
    return said if scores else ""


def points_for(share: float, points: float) -> float:
    """That share of the points, rounded down so that a failure never rounds to full marks."""
    return int(points * share * 100 + 1e-6) / 100


def _result(
    key: Key, check: Check, probes: list[Probe], results: Sequence[CallResult]
) -> CheckResult:
    exercise = key.exercise
    share = check.weight / sum(each.weight for each in exercise.checks)
    for probe in probes:
        if probe.index >= len(results):
            problem = tr("Not tried, because an earlier call had to be stopped.")
            return CheckResult(check.label, share, False, problem=problem)
        called = results[probe.index]
        if problem := probe.case.problem(called, check.part):
            if exercise.score:
                return CheckResult(check.label, share, False, problem=problem)
            call = exercise.name if exercise.is_value else key.sheet.show_call(probe.case)
            expected, returned = probe.case.show_results(called, check.part)
            return CheckResult(check.label, share, False, call, expected, returned, problem)
    return CheckResult(check.label, share, True)


def _signature(results: Sequence[CallResult]) -> str:
    digest = hashlib.sha256()
    for called in results:
        try:
            reading = plain(called.reading)
            values = flatten(reading)[:200].tolist()
            text = " ".join(f"{round(value, 9) + 0:.5g}" for value in values) + words_in(reading)
        except Mismatch as mismatch:
            text = str(mismatch)
        digest.update(f"{error_pattern(called)}|{text}\n".encode(errors="replace"))
    return digest.hexdigest()[:16]


def _plot(key: Key, results: Sequence[CallResult]) -> Plot | None:
    """A picture of the smallest failing call with a trend and a clear gap, or else the widest."""
    picture = key.exercise.picture
    if picture is None or key.exercise.score:
        return None
    plots = []
    for case, right, called in zip(key.sheet.cases, key.results, results, strict=False):
        if not called.was_read or not case.problem(called):
            continue
        try:
            with np.errstate(all="ignore"):
                mine = conform(called.result, plain(right))
                yours = _series(picture.curve(mine, *case.args))
        except Exception:  # a result of the wrong form has no picture
            continue
        data = _series(picture.data(*case.args)) if picture.data else []
        if len(yours) > 1:
            curve = _series(picture.curve(plain(right), *case.args))
            plot = Plot(picture.x_label, picture.y_label, data, yours, curve)
            if len(data or yours) >= 6 and _gap(plot) >= _CLEAR_GAP:
                return plot
            plots.append(plot)
    return max((plot for plot in plots if _gap(plot) >= _VISIBLE_GAP), key=_gap, default=None)


def _gap(plot: Plot) -> float:
    """How far apart the two curves get, as a share of the picture's width or height."""
    if len(plot.yours) != len(plot.right):
        return 1
    with np.errstate(all="ignore"):
        spans = np.ptp(plot.data + plot.yours + plot.right, axis=0)
        return float(np.nan_to_num(np.abs(np.subtract(plot.yours, plot.right)) / spans).max())


def _series(pair: Any) -> list[list[float]]:
    points = np.column_stack([numbers(side).ravel() for side in pair])
    points = points[np.isfinite(points).all(axis=1)][:400]
    return [[float(f"{value:.7g}") for value in point] for point in points.tolist()]
