"""What a translation must share with its English."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal

from gradefit import languages
from gradefit.languages import Passage

_CODE = re.compile(r"```.*?```|`[^`]+`", re.S)
_FORMULA = re.compile(r"(?<!\\)\$\$.*?\$\$|(?<!\\)\$.+?(?<!\\)\$", re.S)
_PLACEHOLDER = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}|%\(\w+\)[sd]")
_ADDRESS = re.compile(r"https?://[\w./%#?=&~+-]*[\w/]|(?<=\]\()[^)\s]+", re.ASCII)
_TAG = re.compile(r"</?(?:details|summary|b|i|br|sub|sup|code|a|bdi|small)\b[^>]*>")
_NAME = re.compile(r"\b[A-Za-z]\w*_\w*|\b[a-z]{2,}(?:\.[A-Za-z]\w+)+", re.ASCII)
_NUMBER = re.compile(
    r"(?<![\w.])(\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?) ?(thousand|million|billion|万|亿)?",
    re.ASCII,
)
_SCALES = {"": 1, "thousand": 10**3, "million": 10**6, "billion": 10**9, "万": 10**4, "亿": 10**8}
_NEGATIVE = re.compile(r"(?<![\w)\]²])[−-](?=\d)", re.ASCII)
# A number that the English spells out may be in figures.
_SPELT = [
    "zero origin",
    "one ones single first once january",
    "two second both twice pair double february",
    "three third march",
    "four fourth quarter april",
    "five fifth may",
    "six sixth june",
    "seven seventh july",
    "eight eighth august",
    "nine ninth september",
    "ten tenth october",
    "eleven november",
    "twelve dozen december",
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
_VALUES = {word: value for value, words in enumerate(_SPELT) for word in words.split()}
_VALUES |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "hundred": 100, "thousand": 1000}
_LINE_START = re.compile(r"^ *(?:#+ |[-*] \[ \] *[-−+]?[\d.]+|[-*] |\d+\. |\||> )", re.M)
_STARS = re.compile(r"(.?)(?<!\*)(\*\*?)([^*\s](?:[^*\n]*[^*\s])?)\2(?=(.?))")


def differences(passage: Passage, chinese: str) -> Iterator[str]:
    english = passage.plural or passage.english
    if chinese == english:
        if not passage.context and len(re.findall(r"(?<![\w{(])[a-z]{3,} ", _prose(english))) > 2:
            yield "a sentence is left in English"
        return
    parts: dict[str, Callable[[str], set[str]]] = {
        "code": lambda text: set(map(_plain_code, _CODE.findall(text))),
        "formula": _formulas,
        "address": lambda text: set(_ADDRESS.findall(text)),
        "name": lambda text: set(_NAME.findall(_prose(text))),
        "placeholder": _placeholders,
        "sign": lambda text: {"−" for _ in _NEGATIVE.finditer(_prose(text))},
        "stub": lambda text: {"a stub's phrase" for _ in languages.ANY_STUB.finditer(text)},
        "heading": _headings,
    }
    for name, find in parts.items():
        yield from _compared(name, find(english), find(chinese))
    spelt = {str(_VALUES.get(word)) for word in re.findall("[a-z]+", english.lower())}
    yield from _compared(
        "number", _numbers(english), _numbers(chinese) - (spelt - _numbers(english))
    )
    for name, pattern in (("blanks", r"_{3,}"), ("unnamed placeholders", r"\{(?::[^}]*)?\}")):
        if re.findall(pattern, english) != re.findall(pattern, chinese):
            yield f"the {name} differ"
    if Counter(_TAG.findall(english)) != Counter(_TAG.findall(chinese)):
        yield "the HTML tags differ"
    if passage.kind == "markdown":
        yield from _markdown_differences(english, chinese)
    if "%(" in english and "%" in re.sub(r"%%|%\(\w+\)[sd]", "", chinese):
        yield "write a per cent sign as %%"


def _markdown_differences(english: str, chinese: str) -> Iterator[str]:
    if _LINE_START.findall(english) != _LINE_START.findall(chinese):
        yield "the headings, list items, rubric points or table rows differ"
    if _prose(english).count("|") != _prose(chinese).count("|"):
        yield "the table's cells differ"
    if re.search(r"^[-*] \[ \][^:：\n]*$", chinese, re.M):
        yield "a rubric item has no colon after its points"
    for before, _, inside, after in _STARS.findall(_FORMULA.sub("$$", _CODE.sub("``", chinese))):
        if (before.isalnum() and not inside[0].isalnum()) or (
            after.isalnum() and not inside[-1].isalnum()
        ):
            yield f"the stars round {inside} would show: put a space outside them"


def _compared(name: str, wanted: set[str], found: set[str]) -> Iterator[str]:
    if wanted - found:
        yield f"lacks the {name} {'  '.join(sorted(wanted - found))}"
    if found - wanted:
        yield f"adds the {name} {'  '.join(sorted(found - wanted))}"


def _plain_code(code: str) -> str:
    return re.sub(r"#.*", "", languages.ANY_STUB.sub("…", code))


def _formulas(text: str) -> set[str]:
    found = _FORMULA.findall(_CODE.sub(" ", text))
    return {re.sub(r"(?<=\\text\{)[^}]*|\s|[.,](?=\$\$$)", "", formula) for formula in found}


def _placeholders(text: str) -> set[str]:
    """Less their widths, and any words that they choose between."""
    found = _PLACEHOLDER.findall(_FORMULA.sub(" ", text) if "\\" in text else text)
    return {re.sub(r"(?<![\[(])'[^'\])]*'|(?<=:)[<>^]?\d+", "", each) for each in found}


def _headings(text: str) -> set[str]:
    known = {"**参考答案。**": languages.MODEL_HEADING, "**评分标准。**": languages.RUBRIC_HEADING}
    return {name for name, pattern in known.items() if pattern.search(text)}


def _numbers(text: str) -> set[str]:
    found = _NUMBER.findall(_prose(text))
    values = (Decimal(digits.replace(",", "")) * _SCALES[scale] for digits, scale in found)
    return {f"{value.normalize():f}" for value in values}


def _prose(text: str) -> str:
    for pattern in (_CODE, _FORMULA, _ADDRESS, _PLACEHOLDER):
        text = pattern.sub(" ", text)
    return text
