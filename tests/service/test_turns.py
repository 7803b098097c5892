"""The order in which hand-ins are graded."""

import pytest

from gradefit.service.turns import TURN_SECONDS, Key, Turns

A, B, C, D = (Key("hw1", student) for student in "abcd")


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def queued(clock, *keys):
    turns = Turns(judges=2, clock=clock)
    for key in keys:
        turns.add(key)
    return turns


def begin_all(turns):
    return list(iter(turns.next, None))


def test_a_student_has_one_place_and_one_judge_however_often_they_send(clock):
    turns = queued(clock, A, A, A)
    assert begin_all(turns) == [A]
    for key in (A, A, B, C):
        turns.add(key)
    assert begin_all(turns) == [B]
    turns.finish(A)
    assert begin_all(turns) == [A]
    turns.finish(A)
    assert begin_all(turns) == [C]


def test_new_work_goes_before_regrading(clock):
    turns = queued(clock)
    for key in (A, B, C):
        turns.add(key, urgently=False)
    turns.add(D)
    turns.add(C)
    assert begin_all(turns) == [D, C]


def test_slow_work_gives_up_a_judge_and_is_graded_later(clock):
    turns = queued(clock, A, B)
    begin_all(turns)
    clock.now += TURN_SECONDS
    assert turns.overdue() == []  # nobody is waiting
    turns.add(B)  # as when its sender reloads the page
    turns.add(C)
    assert turns.overdue() == [B]
    turns.add(B)
    assert begin_all(turns) == [C]
    turns.finish(C)
    assert begin_all(turns) == []  # A still has the one judge for slow work
    turns.finish(A)
    turns.add(D)
    assert begin_all(turns) == [D, B]
    turns.add(C)
    assert turns.overdue() == []


def test_a_mended_hand_in_does_not_wait_for_the_loop_that_it_replaces(clock):
    turns = queued(clock, A, B, C)
    begin_all(turns)
    assert not turns.forgive(A)
    clock.now += TURN_SECONDS
    assert turns.overdue() == [B]
    assert turns.forgive(A)
    assert not turns.forgive(B)
    turns.add(B)
    assert begin_all(turns) == [C, B]
