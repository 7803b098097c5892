"""An exercise's practice calls: like its graded calls, but safe to show before the deadline."""

import copy
import pickle
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from gradefit.errors import GradefitError
from gradefit.exercises.declaration import Declaration, Exercise
from gradefit.exercises.key import generator_for, work_out_key
from gradefit.exercises.parts import Call, Check
from gradefit.runtime.values import Mismatch, plain, show
from gradefit.runtime.wording import tr, translatable

SELF_CHECK = translatable("The self-check")


@cache
def for_practice(exercise: Declaration) -> Declaration | None:
    """The exercise with practice calls in place of its graded ones; None if it has none.

    Its checks are drawn with another seed, and the self-check is one more.
    """
    if not isinstance(exercise, Exercise):
        return None
    graded = {
        fingerprint(call.args)
        for check in exercise.checks
        for call in check.calls(generator_for(exercise, check.name))
    }
    # However a scored check is drawn, its rows are hidden ones.
    makers = [(check, check.practice or check.calls) for check in exercise.checks]
    drawn = [(c, maker, f"{maker.__name__}/practice") for c, maker in makers if not exercise.score]
    if examples := exercise.examples:
        own = Check("self-check", tr(SELF_CHECK), 1, examples, None, None)
        drawn.append((own, examples, own.name))
    checks = []
    for check, maker, seed in drawn:
        # A check need work only with its own seed, and then has no practice calls.
        with suppress(Exception):
            calls = maker(generator_for(exercise, seed))
            unseen = [call for call in calls if fingerprint(call.args) not in graded]
            if unseen:
                checks.append(_with_calls(check, unseen))
    return _with_checks(exercise, checks) or _with_checks(
        exercise, [check for check in checks if _with_checks(exercise, [check])]
    )


def _with_calls(check: Check, calls: list[Call]) -> Check:
    return replace(check, calls=lambda rng: calls)


def _with_checks(exercise: Exercise, checks: list[Check]) -> Exercise | None:
    """A copy of the exercise with these checks; None if the reference fails on their calls."""
    practice = copy.copy(exercise)
    practice.checks = checks
    try:
        with exercise.authors_fault():
            practice.key = work_out_key(practice)
    except GradefitError:
        return None
    practice.score = None  # so that messages may quote its rows, which students have
    return practice


def fingerprint(args: tuple[Any, ...]) -> tuple[str | bytes, ...]:
    """A key that is equal for arguments that hold the same numbers, in whatever container."""
    return tuple(map(_content, args))


def _content(argument: Any) -> str | bytes:
    try:
        return show(plain(argument))
    except Mismatch:
        return pickle.dumps(argument)
