"""Remake the bases that ship for versions which recorded none: `python scripts/old_bases.py`.

It needs the repository's whole history. Each version's own `init` writes its course.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from gradefit.languages import Language
from gradefit.updating.versions import OLD_BASES, Base, save

# Oldest first. Later versions record their base in the course, so this list is complete.
VERSIONS = {"0.1.0": ("4c8684a", ["en"]), "0.2.0": ("6980f02", ["en", "zh-Hans", "zh-Hant"])}


def made_by(commit: str, language: Language) -> Base:
    with tempfile.TemporaryDirectory() as folder:
        tree = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x"], input=tree, cwd=folder, check=True)
        options = [] if language is Language.ENGLISH else ["--language", language]
        start = "from gradefit.cli import main; main()"
        subprocess.run(
            [sys.executable, "-B", "-c", start, "init", "course", *options],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(Path(folder, "src"))},
            check=True,
            stdout=subprocess.DEVNULL,
        )
        return Base.of_new_course(Path(folder, "course"), language)


if __name__ == "__main__":
    bases = {
        f"{version} {language}": made_by(commit, Language(language))
        for version, (commit, languages) in VERSIONS.items()
        for language in languages
    }
    save(OLD_BASES, bases, effort=6)
