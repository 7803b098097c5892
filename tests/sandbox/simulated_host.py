"""Run at the start of a zygote, to make this kernel look like another.

Its workers run one Python program each, without IPython, so that a host costs little to try.
"""

import ctypes
import errno
import json
import os
import sys
from types import SimpleNamespace

import pyseccomp
from py_landlock import landlock_sys

CREATE_RULESET, RESTRICT_SELF = 444, 446
FILE_RIGHTS = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16, 6: 16}  # how many each version knows


def fail(number):
    ctypes.set_errno(number)
    return -1


def intercept_landlock(answer):
    """`answer` gives a system call's result, or None to let the kernel do so."""
    real = landlock_sys.get_syscall()

    def system_call(*arguments):
        result = answer(*arguments)
        return real(*arguments) if result is None else result

    landlock_sys.get_syscall = lambda: system_call


def landlock_version(version, scopes=None):
    """Rights that a ruleset does not name are not enforced, as on a kernel that lacks them."""
    known_scopes = scopes if scopes is not None else 0b11 * (version >= 6)

    def answer(number, attributes, *_):
        if number != CREATE_RULESET:
            return None
        if attributes is None:
            return version
        wanted = attributes._obj
        if (wanted.handled_access_net and version < 4) or (wanted.scoped and version < 6):
            return fail(errno.E2BIG)
        if wanted.handled_access_fs >> FILE_RIGHTS[version] or wanted.scoped & ~known_scopes:
            return fail(errno.EINVAL)
        return None

    intercept_landlock(answer)


def hold_the_listener():
    """With a real listener held, the kernel itself refuses the worker's with EBUSY."""
    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.NOTIFY, "acct")
    rules.load()


def restriction_gives(result):
    intercept_landlock(lambda number, *_: result() if number == RESTRICT_SELF else None)


def serve(channel, folder, confine):
    os.chdir(folder / "scratch")
    confine(folder / "scratch")
    with channel.makefile("rw") as lines:
        names = {}
        for line in lines:
            try:
                exec(json.loads(line), names)
                reply = names.pop("result", None)
            except Exception as error:
                reply = type(error).__name__
            print(json.dumps(reply), file=lines, flush=True)


def warm_up(preload):
    for name in preload:
        __import__(name)


sys.modules["gradefit.sandbox.inside.service"] = SimpleNamespace(serve=serve)
sys.modules["gradefit.sandbox.inside.warm_up"] = SimpleNamespace(
    warm_up=warm_up, load_libraries=warm_up
)
