"""Translating markdown, a paragraph at a time."""

import re

from gradefit.translation.passage import Passage, Translator

_PARAGRAPH = re.compile(r"(?:```.*?```|[^\n]|\n(?![ \t]*\n|\Z))+", re.S)
_FORMULA = re.compile(r"\$\$.*?\$\$|\$[^$]*\$", re.S)
_NO_PROSE = re.compile(r"```(?!text).*?```|<[^>]*>|^.*(BEGIN|END) (SOLUTION|MARK).*", re.S)
_WORDS_IN_FORMULA = re.compile(r"\\text\{[^}]*[a-z]{2}|```.*# .*```", re.S)


def translate_markdown(text: str, place: str, translate: Translator) -> str:
    def paragraph(found: re.Match[str]) -> str:
        english = found[0].strip()
        prose = _FORMULA.sub("", _NO_PROSE.sub("", english))
        if not re.search("[A-Za-z]{2}", prose) and not _WORDS_IN_FORMULA.search(english):
            return found[0]
        return found[0].replace(english, translate(Passage(english, "markdown", place)))

    return _PARAGRAPH.sub(paragraph, text)
