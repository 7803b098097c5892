"""The limits that the kernel holds a worker to."""

import sys

import psutil

from gradefit.settings import Limits


def limit_resources(limits: Limits) -> None:
    """Limit this process's memory and files for good. Call it before confinement."""
    if sys.platform == "win32":
        return
    import resource

    most = {
        resource.RLIMIT_FSIZE: limits.file_mb * 2**20,
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: 128,
    }
    if sys.platform == "linux":  # macOS does not enforce it; the judge watches memory too
        # Unlike RLIMIT_AS, this leaves out address space that is reserved and never used.
        used = psutil.Process().memory_info()
        most[resource.RLIMIT_DATA] = used.data + limits.memory_mb * 2**20
        most[resource.RLIMIT_AS] = used.vms + (limits.memory_mb + 2048) * 2**20  # shared maps too
    for kind, amount in most.items():
        ceiling = resource.getrlimit(kind)[1]
        allowed = int(amount if ceiling == resource.RLIM_INFINITY else min(amount, ceiling))
        resource.setrlimit(kind, (allowed, allowed))
