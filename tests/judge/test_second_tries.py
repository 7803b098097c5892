"""Which tries an answer gets, and which counts. Values stand for answers, and run in this process."""

from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest
from judge.test_programs import notebook

from gradefit.exercises.verdict import Outcome, Verdict
from gradefit.judge import second_tries
from gradefit.judge.answers import AnswerResult
from gradefit.judge.second_tries import FOUND_LATER, RUN_ALONE, Progress, settle_all


@dataclass(frozen=True)
class Asked:
    """An exercise and its question in one."""

    name: str
    right: int
    is_value, score, builds_on, needs_exact, takes_answers = True, None, (), (), ()
    exercise = property(lambda self: self)

    def try_in(self, session, failed, home):
        value = session.names.get(self.name)
        outcome = Outcome.RIGHT if value == self.right else Outcome.WRONG
        return AnswerResult(
            Verdict(self.name, outcome, value == self.right, 1, signature=repr(value))
        )


@dataclass
class LocalSession:
    names: dict = field(default_factory=dict)
    stand_ins: dict = field(default_factory=dict)

    def run(self, cell, statements):
        for statement in statements:
            self.names |= self.stand_ins
            exec(statement.python, self.names)
        return SimpleNamespace(failures=[])

    def close(self):
        self.names = {}


@pytest.fixture
def settle(monkeypatch):
    def install(session, earlier, in_own_style):
        session.stand_ins = {each.name: each.right for each in earlier}
        return set(session.stand_ins)

    def settle(*sources):
        """`u` should be 1 and `v` 2. Returns v's progress, and for each worker if it replayed."""
        programs, first, all_progress, opened = notebook(*sources), LocalSession(), [], []
        for cell in programs.code_cells:
            first.run(cell, cell.statements)
            if cell.test:
                asked = Asked(cell.test, {"u": 1, "v": 2}[cell.test])
                at_test, result = programs.version_after(cell), asked.try_in(first, [], None)
                all_progress.append(Progress(asked, cell, at_test, result))
        settle_all(programs, all_progress, lambda r: opened.append(r) or LocalSession())
        return all_progress[-1], opened

    monkeypatch.setattr(second_tries, "install_stand_ins", install)
    return settle


def test_a_right_answer_gets_no_second_try(settle):
    progress, opened = settle("u = 1", "test u:: 0", "v = u + 1", "test v:: 0")
    assert (progress.best.points, opened) == (1, [])


def test_a_stand_in_mends_what_an_earlier_mistake_spoilt(settle):
    progress, _ = settle("u = 5", "test u:: 0", "v = u + 1", "test v:: 0")
    assert progress.best.points == 1 and not progress.best.is_replay
    assert "builds on `u`" in progress.best.result.verdict.notes[0]


def test_everything_is_replayed_before_giving_up(settle):
    in_place = "box = [1]\nnothing = box.append(u)\nv = sum(box)"
    progress, _ = settle("u = 5", "test u:: 0", in_place, "test v:: 0")
    assert progress.best.points == 1 and progress.best.is_replay


def test_an_answer_that_is_wrong_itself_stays_wrong(settle):
    progress, _ = settle("u = 5", "test u:: 0", "v = u + 7", "test v:: 0")
    assert (progress.best.points, progress.best.result.verdict.signature) == (0, "8")


@pytest.mark.parametrize(
    ("sources", "note"),
    [
        (["v = 0", "test v:: 0", "v = 2"], FOUND_LATER),
        (["answer v:: v = 2", "v = 0", "test v:: 0"], RUN_ALONE),
    ],
)
def test_the_best_version_counts_and_says_where_it_was(settle, sources, note):
    progress, _ = settle(*sources)
    assert (progress.best.points, progress.best.result.verdict.notes) == (1, [note])


def test_every_wrong_version_is_kept_for_method_marks(settle):
    progress, _ = settle("v = 3", "test v:: 0", "v = 4")
    assert [each.result.verdict.signature for each in progress.finalists] == ["4", "3"]
