"""One catalog in both scripts: bringing it up to date, and saying what is wrong with it."""

import difflib
import hashlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from gradefit.files import write_atomically
from gradefit.languages import Language, Passage, catalog_path, first_form
from translating.drift import differences
from translating.english import passages
from translating.traditional import to_traditional

_HEADER = "# The {} catalog of gradefit. The translation is model-written.{}"
_DERIVED = "\n# Derived from zh-Hans: change that, or translating/glossary.toml, and not this file."


@dataclass
class Entry:
    passage: Passage
    chinese: str = ""
    is_outdated: bool = False  # it translates an earlier English

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.passage.key).encode()).hexdigest()

    @property
    def problems(self) -> list[str]:
        if not self.chinese:
            return ["not translated"]
        if self.is_outdated:
            return ["the English has changed"]
        return list(differences(self.passage, self.chinese))


def entries(name: str) -> list[Entry]:
    """Today's English, with the translations that there are. A reworded passage keeps its old."""
    stored = {entry.passage.key: entry for entry in _stored(name, Language.SIMPLIFIED)}
    wanted = passages(name)
    keys = {passage.key for passage in wanted}
    unused = {key[1]: entry for key, entry in stored.items() if key not in keys and entry.chinese}
    current = []
    for passage in wanted:
        if (same := stored.get(passage.key)) and same.chinese:
            is_outdated = same.is_outdated or same.passage.plural != passage.plural
            current.append(Entry(passage, same.chinese, is_outdated))
        elif near := difflib.get_close_matches(passage.english, unused, n=1):
            current.append(Entry(passage, unused[near[0]].chinese, is_outdated=True))
        else:
            current.append(Entry(passage))
    return current


def save(name: str, current: list[Entry]) -> None:
    """Write the Simplified catalog, and derive the Traditional one."""
    for language, written in _both_scripts(name, current):
        header = _HEADER.format(name, _DERIVED if language is Language.TRADITIONAL else "")
        catalog = Catalog(language.replace("-", "_"), header_comment=header, fuzzy=False)
        for entry in written:
            passage = entry.passage
            message = catalog.add(
                (passage.english, passage.plural) if passage.plural else passage.english,
                (entry.chinese,) if passage.plural else entry.chinese,
                auto_comments=[f"{passage.place}: {passage.kind}"],
                context=passage.context or None,
            )
            message.flags = {"fuzzy"} if entry.is_outdated else set()
        content = io.BytesIO()
        write_po(content, catalog, width=0, omit_header=True)
        fields = (
            f"Language: {catalog.locale_identifier}",
            "Content-Type: text/plain; charset=utf-8",
            f"Plural-Forms: {catalog.plural_forms}",
        )
        # Babel's own header holds the time, so every update would change the file.
        top = "\n".join([header, 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in fields)])
        write_atomically(catalog_path(language, name), f"{top}\n\n".encode() + content.getvalue())


def stale_scripts(name: str, current: list[Entry]) -> list[Language]:
    """The scripts whose file is not what `save` would write, apart from order and comments."""

    def texts(each: list[Entry]) -> dict[tuple[str, str], str]:
        return {entry.passage.key: entry.chinese for entry in each}

    scripts = _both_scripts(name, current)
    return [script for script, fresh in scripts if texts(fresh) != texts(_stored(name, script))]


def _both_scripts(name: str, current: list[Entry]) -> Iterator[tuple[Language, list[Entry]]]:
    yield Language.SIMPLIFIED, current
    yield (
        Language.TRADITIONAL,
        [
            Entry(e.passage, to_traditional(e.chinese, e.passage.english, name), e.is_outdated)
            for e in current
        ],
    )


def _stored(name: str, language: Language) -> list[Entry]:
    if not catalog_path(language, name).is_file():
        return []
    with catalog_path(language, name).open("rb") as file:
        messages = [message for message in read_po(file, abort_invalid=True) if message.id]
    return [
        Entry(
            Passage(first_form(m.id), "", "", m.context or "", m.id[1] if m.pluralizable else ""),
            first_form(m.string),
            m.fuzzy,
        )
        for m in messages
    ]
