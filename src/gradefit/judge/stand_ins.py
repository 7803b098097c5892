"""What takes the place of an earlier answer, so that its mistake costs only once."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from gradefit.exercises.declaration import Declaration
from gradefit.judge.session import Session
from gradefit.sandbox import messages


def lend(session: Session, earlier: Collection[Declaration]) -> set[str]:
    """Stand in for these answers, in a session that has run nothing yet.

    Returns a set that holds the names of those that have been used so far.
    """
    used = {each.name for each in earlier if each.is_value}
    values = {each.name: session.link.encode(_stand_in(each, session, used)) for each in earlier}
    if values:
        session.remember(messages.Lend(values), messages.Done)
    return used


def _stand_in(earlier: Declaration, session: Session, used: set[str]) -> Any:
    if earlier.is_value:
        return earlier.key.results[0]

    def confined(argument: Any) -> Any:
        """Text may be a path or a URL, and the judge can read what the worker cannot."""
        if not issubclass(type(argument), str | bytes | Path):
            return argument
        path = (session.scratch / os.fsdecode(argument)).resolve()
        if not path.is_relative_to(session.scratch) or not path.is_file():
            raise ValueError("there is no such file beside the notebook")
        return str(path)

    def answer(*args: Any, **kwargs: Any) -> Any:
        used.add(earlier.name)
        return earlier.reference(
            *map(confined, args), **{k: confined(v) for k, v in kwargs.items()}
        )

    return answer


def explain(
    faulty: Collection[str], inexact: Collection[str], others: Collection[str]
) -> list[str]:
    """The notes for a mark that these stand-ins raised."""
    sentences = (
        (
            faulty,
            "This builds on {names}, which did not earn full marks. It was marked with a right "
            "version in place of yours, so that one mistake costs only once.",
        ),
        (
            inexact,
            "This was marked with an exact {names} in place of yours, which is right but inexact.",
        ),
        (
            others,
            "This was marked with the usual {names} in place of yours, which is right, but gives "
            "or takes other shapes or types than this answer expects.",
        ),
    )
    return [
        sentence.format(names=", ".join(f"`{name}`" for name in sorted(names)))
        for names, sentence in sentences
        if names
    ]
