"""Finding the English passages that belong in each catalog."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from gradefit.languages import ENGINE, Passage, first_form
from gradefit.translation.course_files import files_by_catalog, translated

ROOT = Path(__file__).resolve().parent.parent
_PACKAGE = ROOT / "src/gradefit"
_MARKED = {"tr": None, "translatable": None, "tr_count": (1, 2)}
_INSTRUCTORS_PAGES = "report*.html"


def catalog_names() -> list[str]:
    return [ENGINE, *files_by_catalog(ROOT)]


def passages(catalog: str) -> list[Passage]:
    """Each passage once, in reading order."""
    found = list(_engines_messages()) if catalog == ENGINE else []

    def note(passage: Passage) -> str:
        found.append(passage)
        return passage.english

    for path in files_by_catalog(ROOT).get(catalog, []):
        translated(path, note)
    first: dict[tuple[str, str], Passage] = {}
    for passage in found:
        first.setdefault(passage.key, passage)
    return list(first.values())


def _engines_messages() -> Iterator[Passage]:
    modules = (p for p in sorted(_PACKAGE.rglob("*.py")) if "wording" in p.read_text("utf-8"))
    pages = (p for p in _PACKAGE.glob("pages/templates/*.html") if not p.match(_INSTRUCTORS_PAGES))
    for path in (*modules, _PACKAGE / "runtime/wording.py", *sorted(pages)):
        if path.suffix == ".py":
            messages = extract_from_file("python", path, _MARKED)
        else:
            options = {"trimmed": "true", "silent": "false"}
            messages = extract_from_file("jinja2", path, DEFAULT_KEYWORDS, options=options)
        for _, message, _, _ in messages:
            plural = message[1] if isinstance(message, tuple) else ""
            place = path.relative_to(_PACKAGE).as_posix()
            yield Passage(first_form(message), "message", place, plural=plural)
