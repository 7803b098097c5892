"""The arithmetic of a worker's time, with a made-up clock and made-up processes."""

from types import SimpleNamespace

import psutil
import pytest

from gradefit.sandbox.meter import POLL_SECONDS, Moment, Stopwatch
from gradefit.sandbox.processes import Family


class Scene:
    """A judge and a worker whose clocks move only when told to."""

    def __init__(self, has_states=True):
        self.has_states, self.asleep, self.worker_cpu = has_states, False, 7.0
        self.runnable = 0.0
        self.moment = Moment(100.0, 3.0, 0)
        self.stopwatch = Stopwatch(self, lambda: self.moment)

    def cpu_seconds(self):
        return self.worker_cpu

    def runnable_seconds(self):
        return self.runnable

    def is_asleep(self):
        return self.asleep if self.has_states else None

    def judge_spends(self, wall, cpu=0.0, blocks=0):
        self.moment = Moment(*map(sum, zip(self.moment, (wall, cpu, blocks), strict=True)))

    def polls(self, count, each=POLL_SECONDS, cores=0.0, asleep=False):
        """The judge waits in vain, while the worker gets this many cores."""
        for _ in range(count):
            self.judge_spends(each, 0.0005, 1)
            self.worker_cpu += each * cores
            self.asleep = asleep
            self.stopwatch.waited()
        return self.stopwatch.seconds


@pytest.mark.parametrize("has_states", [True, False])
class TestEverywhere:
    def test_work_counts_once(self, has_states):
        assert Scene(has_states).polls(40, cores=1) == pytest.approx(2)

    def test_each_core_counts(self, has_states):
        assert Scene(has_states).polls(40, cores=2) == pytest.approx(4)

    def test_waiting_for_a_core_does_not_count(self, has_states):
        assert Scene(has_states).polls(100, each=0.2, cores=0.1) == pytest.approx(2)

    @pytest.mark.parametrize("each", [0.0625, 0.125, 0.5])
    def test_sleep_counts_in_full_however_late_the_judge_wakes(self, has_states, each):
        assert Scene(has_states).polls(int(4 / each), each, asleep=True) == pytest.approx(4)

    def test_work_and_sleep_add_up(self, has_states):
        scene = Scene(has_states)
        scene.polls(16, 0.0625, cores=1)
        assert scene.polls(32, 0.0625, asleep=True) == pytest.approx(3)

    def test_time_between_requests_does_not_count(self, has_states):
        scene = Scene(has_states)
        scene.polls(16, 0.0625, asleep=True)
        scene.judge_spends(60)
        scene.stopwatch.begin_request()
        assert scene.polls(16, 0.0625, asleep=True) == pytest.approx(2)

    @pytest.mark.parametrize("busy", [{"cpu": 30}, {"blocks": 1}])
    def test_waiting_for_the_judge_does_not_count(self, has_states, busy):
        scene = Scene(has_states)
        scene.polls(20, asleep=True)
        scene.judge_spends(30, **busy)
        assert 1.7 < scene.polls(20, asleep=True) < 2.001


def test_a_worker_that_never_gets_a_core_uses_no_time():
    assert Scene().polls(100, each=1) == 0


def test_a_worker_that_replied_before_a_late_judge_woke_was_not_sleeping():
    scene = Scene()
    for _ in range(10):
        scene.stopwatch.begin_request()
        scene.polls(1, each=1, cores=0.1, asleep=True)
    assert scene.stopwatch.seconds == pytest.approx(1)


def test_naps_count_for_no_more_than_the_kernel_allows():
    scene = Scene()
    for _ in range(40):  # asleep at every sample, though runnable for four fifths of the time
        scene.runnable += 0.04
        scene.polls(1, cores=0.5, asleep=True)
    assert scene.stopwatch.seconds == pytest.approx(1 + 0.4)


def test_a_slow_look_at_the_worker_hides_no_sleep():
    scene = Scene()
    for _ in range(10):
        with scene.stopwatch.looking():
            scene.judge_spends(0.15, cpu=0.1, blocks=2)
        scene.polls(1, asleep=True)
    assert scene.stopwatch.seconds == pytest.approx(2)


def test_without_states_a_short_wait_for_a_core_is_not_sleep():
    scene = Scene(has_states=False)
    for _ in range(10):
        scene.polls(3)
        scene.polls(1, cores=1)
    assert scene.stopwatch.seconds == pytest.approx(0.5)


class Times(tuple):
    user = property(lambda self: self[0])
    system = property(lambda self: self[1])


def process(pid, own, ended_children=0):
    return SimpleNamespace(pid=pid, cpu_times=lambda: Times((own - 1, 1, ended_children, 0)))


@pytest.mark.parametrize(("passed_on", "seconds"), [(6, 8), (0, 7)])
def test_a_child_counts_once_while_it_runs_and_after_it_ends(passed_on, seconds, monkeypatch):
    monkeypatch.setattr("gradefit.sandbox.processes._FRESH_SECONDS", 0)
    family = Family(psutil.Process().pid)
    family.members = [process(1, own=1), process(2, own=5)]
    assert family.cpu_seconds() == 6
    family.members = [process(1, own=2, ended_children=passed_on)]
    assert family.cpu_seconds() == seconds
