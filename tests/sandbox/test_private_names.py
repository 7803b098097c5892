"""The libraries' private names are there, and losing one stops grading only for a mark's sake."""

import importlib

import pytest

from gradefit.sandbox.inside import deferred_figures
from gradefit.sandbox.private_names import DISPENSABLE, MARK_AT_STAKE, check_loaded_libraries, find


def remove(monkeypatch, name):
    module, _, attribute = name.partition(":")
    importlib.import_module(module)
    monkeypatch.delattr(f"{module}.{attribute}")
    assert find(name) is None


@pytest.mark.parametrize("name", MARK_AT_STAKE)
def test_grading_stops_without_a_name_that_marks_depend_on(monkeypatch, name):
    assert find(name) is not None
    check_loaded_libraries()
    remove(monkeypatch, name)
    with pytest.raises(RuntimeError, match=f"has no `{name}`"):
        check_loaded_libraries()


@pytest.mark.parametrize("name", DISPENSABLE)
def test_a_dispensable_name_is_there(name):
    assert find(name) is not None


def test_figures_are_drawn_at_once_without_the_list_of_open_ones(monkeypatch):
    subplots = deferred_figures.plt.subplots
    monkeypatch.setattr(deferred_figures, "Gcf", None)
    figures = deferred_figures.DeferredFigures(None, ["<given 1>"], pytest.fail)
    with figures.in_cell("<given 1>"):
        assert deferred_figures.plt.subplots is subplots
