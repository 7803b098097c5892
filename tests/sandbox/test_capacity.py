"""The default number of jobs, on made-up machines and containers."""

import os
from types import SimpleNamespace

import psutil
import pytest

from gradefit.errors import GradefitError
from gradefit.sandbox import capacity
from gradefit.settings import Limits, Settings

GB = 2**30
V2 = ("0::/pod/box", "/ {}/cgroup\\040fs rw - cgroup2 cgroup2 rw")
V1 = (
    "2:cpu,cpuacct,memory:/pod/box",
    "/ {}/cgroup\\040fs rw - cgroup cgroup rw,cpu,cpuacct,memory",
)
DOCKER_V1 = (V1[0], V1[1].replace("/ ", "/pod/box ", 1))
NO_V1_LIMITS = {
    "cpu.cfs_quota_us": -1,
    "cpu.cfs_period_us": 100_000,
    "memory.limit_in_bytes": 2**63 - 4096,
}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Sixteen cores and 64 GB."""
    monkeypatch.setattr(capacity, "_OWN_PROCESS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(16)), raising=False)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=64 * GB))
    return tmp_path


@pytest.mark.parametrize(
    ("layout", "files", "jobs"),
    [
        (V2, {"pod/box/cpu.max": "max 100000", "pod/box/memory.max": "max"}, 16),
        (V2, {"pod/box/cpu.max": "400000 100000"}, 4),
        (V2, {"pod/box/cpu.max": "150000 100000"}, 2),
        (V2, {"pod/box/cpu.max": "10000 100000"}, 1),
        (V2, {"pod/box/cpu.max": "800000 100000", "pod/cpu.max": "300000 100000"}, 3),
        (V2, {"other/cpu.max": "100000 100000"}, 16),
        (V2, {"pod/memory.max": 4 * GB}, 3),
        (V2, {"pod/box/memory.max": GB // 2}, 1),
        (V1, NO_V1_LIMITS, 16),
        (V1, {"pod/cpu.cfs_quota_us": 250_000, "pod/cpu.cfs_period_us": 50_000}, 5),
        (DOCKER_V1, NO_V1_LIMITS | {"cpu.cfs_quota_us": 200_000}, 2),
        (DOCKER_V1, NO_V1_LIMITS | {"memory.limit_in_bytes": 8 * GB}, 6),
    ],
)
def test_a_container_caps_the_jobs(machine, layout, files, jobs):
    (machine / "cgroup").write_text(layout[0])
    (machine / "mountinfo").write_text("36 27 0:32 " + layout[1].format(machine))
    for name, text in files.items():
        file = machine / "cgroup fs" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{text}\n")
    assert capacity.default_jobs(Limits()) == jobs


@pytest.mark.parametrize(("memory_mb", "jobs"), [(1024, 16), (16_000, 4), (10**6, 1)])
def test_without_cgroups_the_machine_caps_the_jobs(machine, memory_mb, jobs):
    assert capacity.default_jobs(Limits(memory_mb=memory_mb)) == jobs


def test_jobs_is_a_setting():
    assert Settings.from_config({}).jobs is None
    assert Settings.from_config({"jobs": 3}).jobs == 3


@pytest.mark.parametrize("jobs", [0, -1, 1.5, "2", True])
def test_jobs_must_be_a_whole_number_above_zero(jobs):
    with pytest.raises(GradefitError, match="jobs must be a whole number above 0"):
        Settings.from_config({"jobs": jobs})
