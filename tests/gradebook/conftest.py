import sys
from contextlib import chdir

import pytest

from gradefit.cli import main
from gradefit.exercises.loading import make_importable


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Run a gradefit command in this process, which saves seconds. Returns what it printed."""

    def run(*arguments, cwd, expect=0):
        monkeypatch.setattr(sys, "argv", ["gradefit", *map(str, arguments)])
        with chdir(cwd), pytest.raises(SystemExit) as ended:
            main()
        printed = "".join(capsys.readouterr())
        assert ended.value.code == expect, printed
        return printed

    yield run
    make_importable(tmp_path / "no course")
