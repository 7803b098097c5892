"""Finding English that got past the catalogs, in what a Chinese course really says."""

import re
from collections.abc import Iterator

from gradefit.release.blueprint import Blueprint

_CODE = re.compile(r"`[^`]*`|（[^（）]*）")  # or a term's English, in brackets
_ENGLISH = re.compile(r"\b[A-Za-z][a-z']*(?: [a-z']{2,}){2,}|\b[Tt]he [a-z]+", re.ASCII)


def english_in(text: str) -> list[str]:
    """The runs of English words outside code."""
    return _ENGLISH.findall(_CODE.sub("…", text))


def english_in_tests(blueprint: Blueprint) -> Iterator[str]:
    """The labels, hints and steps that hold English, such as those put together by code."""
    for exercise in blueprint.exercises.values():
        texts = [check.label for check in exercise.checks]
        texts += [mistake.hint for mistake in exercise.mistakes]
        texts += [step.label for route in exercise.worked_steps.routes for step in route]
        yield from (f"{exercise.name}: {text}" for text in dict.fromkeys(texts) if english_in(text))
