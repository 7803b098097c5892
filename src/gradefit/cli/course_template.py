"""The course that ships with gradefit."""

import shutil
from pathlib import Path

from gradefit.errors import GradefitError
from gradefit.languages import Language

_PARTS = (
    "source",
    "release",
    "reference_impl",
    "grader_tests",
    "nbgrader_config.py",
    "autograded/README.md",
    "docs/student.md",
)

_IGNORE = """\
# Student work never enters git.
/submitted/
/attempts/
/autograded/*
!/autograded/README.md
/feedback/
/reports/
/gradebook.db*
/grades*.csv
/gradebook*.csv
/upload*.csv
/sheet*.csv
/links*.csv
/quiz*.html
/quiz*.xml
/*.zip
/.gradefit/

/handouts/

.ipynb_checkpoints/
__pycache__/
"""
_README = """\
# A gradefit course

This folder holds the solutions and the hidden tests. Students get only what is in `handouts/`
or `release/`, and their guide, `docs/student.md`.

Run these here, for each assignment:

    gradefit collect hw1 submissions.zip
    gradefit grade hw1
    gradefit mark hw1    # the written answers, in your browser
    gradefit feedback hw1
    gradefit report hw1
    gradefit export hw1 --to grades.csv

`gradefit status` says what to run next, and `gradefit --help` lists every command. After editing
`source/` or `grader_tests/`, run `gradefit audit` and `gradefit build`. The manual is in `docs/`
of gradefit's own repository: start with `teaching.md`.

Git ignores students' work and marks, so back up the whole folder.
"""


def template_root() -> Path:
    """Where that course is: inside the package in a wheel, and otherwise the checkout itself."""
    package = Path(__file__).resolve().parent.parent
    return package / "template" if (package / "template").is_dir() else package.parent.parent


def write_course(folder: Path, language: Language = Language.ENGLISH) -> None:
    from gradefit.updating.versions import BASE_FILE, Base, save

    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GradefitError(
            f"{folder} is not an empty folder. Choose a new name, or an empty folder."
        )
    for part in _PARTS:
        origin = template_root() / part
        for path in sorted(origin.rglob("*")) if origin.is_dir() else [origin]:
            relative = path.relative_to(template_root())
            if path.is_file() and not any(
                name.startswith((".", "__pycache__")) for name in relative.parts
            ):
                (folder / relative).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / relative)
    (folder / ".gitignore").write_text(_IGNORE, encoding="utf-8")
    (folder / "README.md").write_text(_README, encoding="utf-8")
    if language is not Language.ENGLISH:
        from gradefit.translation.course_files import translate_course

        translate_course(folder, language)
    save(folder / BASE_FILE, Base.of_new_course(folder, language))
