"""The self-checks of a source notebook."""

import runpy
from unittest.mock import patch

from support import ROOT

from gradefit.exercises import loading


def test_a_source_notebook_loads_its_exercises_once(monkeypatch, capsys):
    monkeypatch.chdir(ROOT / "source" / "hw3")
    with patch.object(loading, "load_exercises", wraps=loading.load_exercises) as load:
        runpy.run_path("selfcheck.py")["progress"]()
    assert load.call_count == 1
    assert "loo_error" in capsys.readouterr().out
