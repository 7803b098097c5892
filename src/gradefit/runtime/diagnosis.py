"""Explaining a wrong answer from its results."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .calling import CallResult, use_of
from .containers import words_in
from .error_hints import error_hint
from .required_calls import result_of
from .sheet import Case, KnownMistake, Sheet
from .source_locations import Place
from .values import Array, Mismatch, Tolerance, conform, difference, flatten, plain
from .watching import Sighting
from .wording import tr


@dataclass(frozen=True)
class Shortcut:
    """A call that the exercise rules out, or the lack of one that it requires."""

    sentence: str
    place: Place | None = None

    def describe(self) -> str:
        return f"{self.sentence}\n{self.place.describe() if self.place else ''}".strip()


def shortcut_taken(
    sheet: Sheet,
    seen: Mapping[str, Sighting],
    results: Sequence[CallResult],
    slips: Sequence[str] = (),
) -> Shortcut | None:
    """The rule on calls that the answer broke, if any. `slips` names mistakes that earn marks."""
    for name in filter(seen.__contains__, sheet.rules_out):
        called, place = seen[name].called, seen[name].place
        if called:
            sentence = tr(
                "Your answer calls `{called}` from `{name}`, which this exercise rules out.",
                called=called,
                name=name,
            )
        else:
            sentence = tr("Your answer calls `{name}`, which this exercise rules out.", name=name)
        return Shortcut(sentence, place)
    finished = any(result.failure is None and result.result is not None for result in results)
    for name in sheet.requires:
        if finished and name not in seen:
            return Shortcut(
                tr(
                    "Your answer never calls `{name}`, which this exercise asks you to use.",
                    name=name,
                )
            )
        if name not in seen or result_of(name) in seen:
            continue
        # A dropped result is an ordinary error, unless numbers from elsewhere would earn marks.
        if not all(map(Case.problem, sheet.cases, results)) or diagnose(sheet, results)[0] in slips:
            sentence = tr("Your answer calls `{name}`, but gets its result elsewhere.", name=name)
            return Shortcut(sentence, seen[name].place)
    return None


def diagnose(sheet: Sheet, results: Sequence[CallResult]) -> tuple[str, str]:
    """The name of the known mistake, if the evidence is strong, and a hint. Either may be ""."""
    if len(results) == len(sheet.cases) and not ignores_arguments(sheet.cases, results):
        matches = [mistake for mistake in sheet.mistakes if _matches(mistake, sheet.cases, results)]
        if len(matches) == 1:
            return matches[0].name, matches[0].hint
    return "", _observe(sheet.cases, results)


def _matches(mistake: KnownMistake, cases: Sequence[Case], results: Sequence[CallResult]) -> bool:
    known = mistake.results
    if all(result.failure or result.returned_none for result in results):
        # Many programs give the same error, but few give the same sizes in it on every call.
        messages = list(map(_message, results))
        varies = all(messages) and len(set(messages)) > 1
        return varies and all(map(str.__eq__, messages, map(_message, known)))
    return (
        all(map(same_outcome, results, known, mistake.tolerances))
        and all(
            case.faults(result) == own.faults or tolerance.atol == np.inf
            for case, result, own, tolerance in zip(
                cases, results, known, mistake.tolerances, strict=True
            )
        )
        and any(map(_is_telling, known))
    )


def _is_telling(known: CallResult) -> bool:
    """Whether few faults would give this. Many give None, nan, zeros or a division by zero."""
    if known.failure:
        return known.failure.name != ZeroDivisionError.__name__
    if known.reading is None:
        return any(known.faults) or bool(known.unreadable and not known.returned_none)
    values = known.reading
    return not isinstance(values, np.ndarray) or bool(values[np.isfinite(values)].any())


def _message(result: CallResult) -> str:
    return result.failure.message if result.failure else ""


def same_outcome(result: CallResult, known: CallResult, tolerance: Tolerance) -> bool:
    """Whether a call gave a known mistake's result, or failed in the same way."""
    if tolerance.atol == np.inf:  # rounding decides the result, and whether there is one
        return True
    if not (result.was_read and known.was_read):
        return error_pattern(result) == error_pattern(known)
    return known.reading is None or not difference(result.reading, known.reading, tolerance)


def error_pattern(result: CallResult) -> str:
    """What went wrong, without the details that differ between equivalent programs."""
    if result.failure is None:
        return result.unreadable
    if result.failure.was_stopped:
        return result.failure.kind
    if result.failure.name == ZeroDivisionError.__name__:
        return result.failure.name
    return re.sub(r"\d+", "#", f"{result.failure.name}: {result.failure.message}")


def ignores_arguments(cases: Sequence[Case], results: Sequence[CallResult]) -> bool:
    """Whether it returned the same result for calls whose right results differ."""
    if any(map(_expects_none, cases)):
        pairs = [pair for pair in zip(cases, results, strict=False) if not pair[1].failure]
        texts = {str(r.result) if _expects_none(case) else repr(r.result) for case, r in pairs}
        return len(texts) == 1 and len({_expects_none(case) for case, _ in pairs}) > 1
    returned, expected = set(), set()
    for case, result in zip(cases, results, strict=False):
        if not result.was_read:
            continue
        # Words that a `read` chose, such as "no line", can be alike for results that differ.
        words = words_in if result.reading is result.result else lambda value: ""
        try:
            returned.add((flatten(own := plain(result.reading)).tobytes(), words(own)))
        except Mismatch:
            return False
        # Properties have no one right result, and each call is taken to need its own.
        right = flatten(case.expected).round(6).tobytes(), words(case.expected)
        expected.add(id(case) if case.expected is None else right)
    return len(returned) == 1 and len(expected) > 1


def _expects_none(case: Case) -> bool:
    """Whether None is its right result. Such a call gives the `repr` of what is returned."""
    use = use_of(case.args)
    is_repr = use is not None and use.shown.startswith("repr(")
    return is_repr and isinstance(case.expected, str) and case.expected == "None"


def _observe(cases: Sequence[Case], results: Sequence[CallResult]) -> str:
    """Advice that follows from what can be seen, with no guess at the code."""
    for result in results:
        if result.failure and (hint := error_hint(result.failure)):
            return hint
    finished = [result for result in results if result.failure is None]
    if any(result.returned_none for result in finished):
        if all(result.returned_none for result in finished):
            return tr(
                "Your function returned None. Is `return` missing? Printing is not returning."
            )
        return tr("For some inputs your function returned None. Does every branch end in `return`?")
    is_nan = any(isinstance(r.result, float) and np.isnan(r.result) for r in finished)
    if len(finished) == len(cases) and ignores_arguments(cases, results) and not is_nan:
        return tr("Your function returns the same thing whatever it is given.")
    pairs = []
    for case, result in zip(cases, results, strict=False):
        if not result.was_read or case.score:
            return ""
        try:
            pairs.append((flatten(conform(result.reading, case.expected)), flatten(case.expected)))
        except Mismatch:
            return ""
    with np.errstate(all="ignore"):
        return _pattern(pairs, cases[0].tolerance) if pairs else ""


def _pattern(pairs: Sequence[tuple[Array, Array]], tolerance: Tolerance) -> str:
    got, expected = (np.concatenate(side) for side in zip(*pairs, strict=True))
    got, expected = got[np.isfinite(expected)], expected[np.isfinite(expected)]  # empty cells
    if not np.isfinite(got).all():
        return tr("For some inputs your result holds nan or inf. Find the first line with one.")
    wrong = ~tolerance.accepts(got, expected)
    # One or two numbers fit almost any pattern.
    if len(np.unique(expected[wrong].round(9))) < min(3, max(2, len(got))):
        return ""
    if all(tolerance.accepts(mine[::-1], right).all() for mine, right in pairs):
        return tr("Your numbers are right, but in reverse order.")
    if tolerance.accepts(-got, expected).all():
        return tr(
            "Your numbers are right except for their sign. Is a subtraction the wrong way round?"
        )
    sizeable = np.abs(expected) > 1e-9
    factor = float(np.median(got[sizeable] / expected[sizeable])) if sizeable.any() else 0
    if factor and np.allclose(got, factor * expected, rtol=1e-6, atol=1e-9):
        return tr(
            "Your result is always {factor:.9g} times the right one. Check constant factors.",
            factor=factor,
        )
    offset = float(np.median(got - expected))
    if np.allclose(got - expected, offset, rtol=1e-6, atol=0):
        return tr("Your result is always off by {offset:+.6g}.", offset=offset)
    if (got == got.round()).all() and (np.abs(got - expected) < 1).all():
        return tr(
            "Your results are whole numbers where fractions belong. Look for rounding, `//`, or "
            "an integer array that results are stored in."
        )
    rounded = [np.isclose(got, expected.round(places), rtol=1e-14, atol=0) for places in range(7)]
    if (np.any(rounded, axis=0) | ~wrong).all():
        return tr(
            "Your results look rounded. Return full precision, and round only when you print."
        )
    return ""
