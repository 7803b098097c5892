"""Translating the course's files: which hold text for students, and in which catalog each is."""

import re
import shutil
from pathlib import Path

import nbformat

from gradefit.course import CONFIG_FILE
from gradefit.languages import STUBS, Language, Passage, Translator, read_catalog
from gradefit.names import SELF_CHECK_FILE, TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.translation.python import FIGURE_TEXT, translate_cell, translate_tests

SHARED, GUIDE = "shared", "guide"
GUIDE_FILE = "docs/student.md"
_SELF_CHECK_IMPORT = re.compile(r"^(from (selfcheck|gradefit\.exercises) import \(?)", re.M)
_SETTINGS = """
c.Gradefit.language = "{language}"
c.ClearSolutions.code_stub = {{"python": "# {code}\\nraise NotImplementedError()"}}
c.ClearSolutions.text_stub = "{text}"
"""

_PARAGRAPH = re.compile(r"(?:```.*?```|[^\n]|\n(?![ \t]*\n|\Z))+", re.S)
_FORMULA = re.compile(r"\$\$.*?\$\$|\$[^$]*\$", re.S)
_NO_PROSE = re.compile(r"```(?!text).*?```|<[^>]*>|^.*(BEGIN|END) (SOLUTION|MARK).*", re.S)
_WORDS_IN_FORMULA = re.compile(r"\\text\{[^}]*[a-z]{2}|```.*# .*```", re.S)


def files_by_catalog(root: Path) -> dict[str, list[Path]]:
    """Each catalog's files, in reading order."""
    tests = root / TESTS_PACKAGE
    files = {SHARED: sorted(tests.glob("*.py")), GUIDE: [root / GUIDE_FILE]}
    for folder in sorted(root.glob("source/[!.]*/")):
        modules = sorted(p for p in (tests / folder.name).glob("*.py") if p.name != "quoted.py")
        files[folder.name] = [*folder.glob("*.ipynb"), *sorted(folder.glob("*.md")), *modules]
    return files


def translated(path: Path, translate: Translator) -> str:
    """The content of one of those files, with each passage as `translate` gives it."""
    text = path.read_text("utf-8")
    if path.suffix == ".md":
        return translate_markdown(text, path.name, translate)
    if path.suffix == ".py":
        return translate_tests(text, path.name, translate)
    notebook = nbformat.reads(text, 4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = translate_markdown(cell.source, cell.id, translate)
        elif cell.cell_type == "code":
            is_given = not cells.is_answer(cell) and not cells.is_test(cell)
            code = translate_cell(cell.source, cell.id, is_given, translate)
            cell.source = _with_figure_text(code)
    return f"{nbformat.writes(notebook)}\n"


def translator(language: Language, catalog: str) -> Translator:
    known = read_catalog(language, catalog)
    return lambda passage: known.get(passage.key, passage.english)


def translate_course(root: Path, language: Language) -> None:
    """Rewrite a new copy of the course in this language. It then needs building."""
    shutil.rmtree(root / "release")
    code, text = STUBS[language]
    with (root / CONFIG_FILE).open("a", encoding="utf-8") as config:
        config.write(_SETTINGS.format(language=language, code=code, text=text))
    for catalog, paths in files_by_catalog(root).items():
        for path in paths:
            path.write_bytes(translated(path, translator(language, catalog)).encode())
    for path in root.glob(f"source/*/{SELF_CHECK_FILE}"):
        path.write_bytes(_with_figure_text(path.read_text("utf-8")).encode())


def _with_figure_text(code: str) -> str:
    return _SELF_CHECK_IMPORT.sub(rf"\1{FIGURE_TEXT}, ", code, count=1)


def translate_markdown(text: str, place: str, translate: Translator) -> str:
    """Translate each paragraph that has words in it."""

    def paragraph(found: re.Match[str]) -> str:
        english = found[0].strip()
        prose = _FORMULA.sub("", _NO_PROSE.sub("", english))
        if not re.search("[A-Za-z]{2}", prose) and not _WORDS_IN_FORMULA.search(english):
            return found[0]
        return found[0].replace(english, translate(Passage(english, "markdown", place)))

    return _PARAGRAPH.sub(paragraph, text)
