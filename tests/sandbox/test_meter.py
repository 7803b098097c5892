"""The stated memory limit is the real one, and the meter sees all of a worker. Nothing is timed."""

import time
from pathlib import Path

import pytest
from sandbox_support import IN_A_CONTAINER, BareWorker, needs_root, sandbox_on

from gradefit.runtime.failures import Kind
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.sandbox.meter import Meter
from gradefit.sandbox.processes import Family
from gradefit.settings import Limits

pytestmark = pytest.mark.skipif(bool(why_not_confinable()), reason=why_not_confinable())

LIMITS = Limits(memory_mb=200, file_mb=400)
SETUP = """
import mmap, os, threading, time, numpy as np
def filled(mb): return np.ones(mb * 2**20, np.uint8)
def in_a_child(work):
    done, tell = os.pipe()
    if os.fork() == 0:
        held = work()
        os.write(tell, b".")
        time.sleep(60)
        os._exit(0)
    os.close(tell)
    os.read(done, 1)
"""
LIBRARIES = """
import pandas, scipy.linalg, sklearn.linear_model
table = pandas.DataFrame(np.random.default_rng(0).random((500, 200)))
sklearn.linear_model.LinearRegression().fit(table, table[0])
scipy.linalg.inv(table.T @ table)
from matplotlib.figure import Figure
figure = Figure()
figure.add_subplot().plot(table[0])
figure.savefig("figure.png")
"""


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("", id="landlock"),
        pytest.param(IN_A_CONTAINER, id="user-ids", marks=[needs_root, pytest.mark.slow]),
    ],
)
def sandbox(request, tmp_path_factory):
    preload = ["numpy", "matplotlib.figure"]
    with sandbox_on(request.param, tmp_path_factory.mktemp("course"), LIMITS, preload) as sandbox:
        yield sandbox


@pytest.fixture
def worker(sandbox):
    with BareWorker(sandbox) as worker:
        assert worker.run(SETUP) is None
        worker.meter = Meter(worker.pid, worker.folder, LIMITS)
        yield worker


@pytest.mark.parametrize("before", ["pass", LIBRARIES], ids=["at-once", "after-libraries"])
def test_nearly_all_of_the_limit_can_be_used_and_little_more(worker, before):
    assert worker.run(before) is None
    assert worker.run("held = filled(190); np.ones((300, 300)) @ np.ones((300, 300))") is None
    assert worker.meter.excess() is None
    assert worker.run("more = filled(40)") == "MemoryError"


def test_the_share_is_what_the_student_holds(worker):
    assert worker.run("held = filled(100)") is None
    assert worker.meter.memory_share() == pytest.approx(0.5, abs=0.03)


def test_a_students_own_module_is_no_library(worker):
    program = "open('own.py', 'w').write('held = bytearray(250 * 2**20)'); import sys; sys.path.append(os.getcwd()); import own"
    assert worker.run(program) == "MemoryError"


def test_the_ceiling_on_memory_cannot_be_lifted(worker):
    assert (
        worker.run("import resource; resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))")
        == "ValueError"
    )


def test_pages_of_files_do_not_count(worker):
    program = "open('big', 'wb').truncate(300 * 2**20); held = np.memmap('big', mode='r'); held[::4096].sum()"
    if any(
        line.split()[2] == "tmpfs" and worker.folder.is_relative_to(line.split()[1])
        for line in Path("/proc/mounts").read_text().splitlines()
    ):
        pytest.skip("files in this temporary folder are held in memory")
    assert worker.run(program) is None
    assert worker.meter.memory_share() < 0.05
    assert worker.meter.excess() is None


@pytest.mark.parametrize(
    ("program", "excess"),
    [
        ("held = filled(150)\nfor _ in range(3): in_a_child(lambda: None)", None),
        ("for _ in range(2): in_a_child(lambda: filled(90))", None),
        ("for _ in range(2): in_a_child(lambda: filled(130))", Kind.MEMORY),
        (
            "for _ in range(2): in_a_child(lambda: (filled(180), in_a_child(lambda: None)))",
            Kind.MEMORY,
        ),
        (
            "held = np.frombuffer(mmap.mmap(-1, 260 * 2**20), np.uint8); held[::4096] = 1",
            Kind.MEMORY,
        ),
    ],
)
def test_children_and_shared_maps_count_once(worker, program, excess):
    assert worker.run(program) is None
    assert worker.meter.excess() is excess


def test_the_meter_counts_threads(worker):
    assert (
        worker.run("for _ in range(3): threading.Thread(target=time.sleep, args=[60]).start()")
        is None
    )
    assert Meter(worker.pid, worker.folder, Limits(processes=4)).excess() is None
    assert Meter(worker.pid, worker.folder, Limits(processes=3)).excess() is Kind.PROCESSES


@pytest.mark.parametrize(
    "start", ["threading.Thread(target=spin).start()", "if os.fork() == 0: spin(); os._exit(0)"]
)
def test_a_worker_is_asleep_only_when_its_threads_and_children_are(worker, start):
    spin = "def spin():\n    for _ in range(10**7):\n        if os.path.exists('stop'): return\n"
    family = Family(worker.pid)
    assert worker.run(spin + start) is None
    assert not family.is_asleep()
    (worker.folder / "scratch/stop").touch()
    assert any(time.sleep(0.01) or family.is_asleep() for _ in range(3000))
