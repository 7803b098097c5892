"""The languages that a course can be in, and their gettext catalogs."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from pathlib import Path

from gradefit.runtime import wording

CATALOGS = Path(__file__).parent / "catalogs"
ENGINE = "engine"  # the catalog of the engine's own messages


class Language(StrEnum):
    ENGLISH = "en"
    SIMPLIFIED = "zh-Hans"
    TRADITIONAL = "zh-Hant"


def catalog_path(language: Language, name: str) -> Path:
    return CATALOGS / language / f"{name}.po"


@cache
def read_catalog(language: Language, name: str) -> dict[tuple[str, str], str]:
    """The finished translations, by their context and their English."""
    if not catalog_path(language, name).is_file():
        return {}
    from babel.messages.pofile import read_po

    with catalog_path(language, name).open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id and not entry.fuzzy]
    texts = {(entry.context or "", first_form(entry.id)): entry.string for entry in entries}
    return {key: first_form(text) for key, text in texts.items() if first_form(text)}


def first_form(text: str | tuple[str, ...] | list[str] | None) -> str:
    """The singular of an English text, or the only form of a Chinese one."""
    return text if isinstance(text, str) else text[0] if text else ""


@contextmanager
def in_english() -> Iterator[None]:
    """For the instructor's pages, which share some of their parts with the students'."""
    spoken = dict(wording.translations)
    wording.translations.clear()
    try:
        yield
    finally:
        wording.translations.update(spoken)


def speak(language: Language) -> None:
    """From now on, this process writes to students in this language."""
    wording.translations.clear()
    wording.translations.update({key[1]: t for key, t in read_catalog(language, ENGINE).items()})
