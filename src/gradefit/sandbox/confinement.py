"""Landlock for files, seccomp for everything else. Linux only; needs no root."""

import ctypes
import errno
import os
import platform
import tempfile
from typing import Any

from gradefit.sandbox.readable import Readable

# System calls that reach nothing outside the worker, once Landlock has ruled on the paths.
# Any other, such as one that a newer kernel adds, fails.
_HARMLESS = """
    access alarm arch_prctl brk capget chdir clock_getres clock_gettime clock_nanosleep close
    close_range copy_file_range creat dup dup2 dup3 epoll_create epoll_create1 epoll_ctl epoll_pwait
    epoll_wait eventfd eventfd2 execve exit exit_group faccessat faccessat2 fadvise64 fchdir
    fdatasync flock fstat fstatfs fsync ftruncate futex get_mempolicy get_robust_list getcpu getcwd
    getdents getdents64 getegid geteuid getgid getgroups getitimer getpeername getpgid getpgrp
    getpid getppid getpriority getrandom getresgid getresuid getrlimit getrusage getsid getsockname
    getsockopt gettid gettimeofday getuid lseek lstat madvise mbind membarrier mincore mkdir mkdirat
    mmap mprotect mremap msync munmap nanosleep newfstatat open openat pause pipe pipe2 poll ppoll
    pread64 preadv pselect6 pwrite64 pwritev read readlink readlinkat readv recvfrom recvmsg rename
    renameat renameat2 restart_syscall rmdir rseq rt_sigaction rt_sigpending rt_sigprocmask
    rt_sigreturn rt_sigsuspend rt_sigtimedwait sched_get_priority_max sched_get_priority_min
    sched_getaffinity sched_getparam sched_getscheduler sched_yield select sendfile sendmsg sendto
    set_robust_list set_tid_address setitimer shutdown sigaltstack stat statfs statx sysinfo time
    timer_create timer_delete timer_gettime timer_settime times umask uname unlink unlinkat wait4
    waitid write writev
"""
# These fail as "not permitted" rather than "not implemented", which reads better in a traceback.
_REFUSED = """
    bind chmod chown connect fchmod fchmodat fchown fchownat lchown link linkat listen mknod mknodat
    process_vm_readv process_vm_writev ptrace setpgid setrlimit setsid socket symlink symlinkat
    truncate utime utimensat utimes
"""
_SAFE_FCNTL = (0, 1, 2, 3, 4, 5, 6, 7, 1030)  # dup, flags and locks; not F_SETOWN, which signals
_SAFE_IOCTL = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)  # terminal queries, FION*, FIO*CLEX
_CLONE_PARENT_OR_NAMESPACES = 0x7E028000
_FIRST_ABI_WITH_TRUNCATE = 3
_FIRST_ABI_WITH_SIGNALS = 6


def why_not_confinable() -> str:
    """What keeps this machine from confining a worker, or "" if nothing does."""
    if platform.system() != "Linux":
        return f"confinement needs Linux, and this is {platform.system()}"
    try:
        from py_landlock import get_abi_version

        abi = get_abi_version()
    except Exception:
        return "this kernel does not offer Landlock (Linux 6.2 or later, with Landlock enabled)"
    if abi < _FIRST_ABI_WITH_TRUNCATE:
        return f"this kernel's Landlock is version {abi}, and 3 is needed (Linux 6.2 or later)"
    try:
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError):
        return "libseccomp is not installed (the package libseccomp2 on Debian and Ubuntu)"
    return ""


class _Program(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


class Confinement:
    """Prepared once in the warm process, and applied by each worker to itself."""

    def __init__(self, readable: Readable) -> None:
        import py_landlock as landlock
        import pyseccomp as seccomp

        self._abi = landlock.get_abi_version()
        self._seccomp_call = seccomp.resolve_syscall(seccomp.Arch.NATIVE, "seccomp")
        self._filter = _compile_filter(seccomp, signals=self._abi >= _FIRST_ABI_WITH_SIGNALS)
        self._libc = ctypes.CDLL(None, use_errno=True)
        fs = landlock.AccessFs
        self._read_folder = fs.READ_FILE | fs.READ_DIR | fs.EXECUTE
        write_file = fs.READ_FILE | fs.WRITE_FILE | fs.TRUNCATE
        changes = fs.MAKE_DIR | fs.MAKE_REG | fs.REMOVE_DIR | fs.REMOVE_FILE | fs.REFER
        # No links or pipes: the judge opens files in the scratch folder.
        self._write_folder = write_file | fs.READ_DIR | changes
        self._rules = [(os.devnull, write_file), *((p, fs.READ_DIR) for p in readable.listings)]
        for path in readable.trees:
            is_folder = os.path.isdir(path)  # noqa: PTH112
            self._rules.append(
                (path, self._read_folder if is_folder else fs.READ_FILE | fs.EXECUTE)
            )

    def apply(self, scratch: str) -> int:
        """Confine this process for good. Returns the descriptor on which forks ask permission."""
        import py_landlock as landlock
        from py_landlock.abi import get_supported_fs, get_supported_net, get_supported_scope
        from py_landlock.prctl import set_no_new_privs

        set_no_new_privs()
        handled = landlock.RulesetAttr()
        handled.handled_access_fs = get_supported_fs(self._abi)
        handled.handled_access_net = get_supported_net(self._abi)
        handled.scoped = get_supported_scope(self._abi)
        ruleset = landlock.create_ruleset(handled)
        own = [(scratch, self._write_folder), (f"/proc/{os.getpid()}", self._read_folder)]
        rule = landlock.PathBeneathAttr()
        for path, access in (*self._rules, *own):
            try:
                rule.parent_fd = os.open(path, os.O_PATH)
            except (FileNotFoundError, PermissionError):
                continue
            rule.allowed_access = access
            landlock.add_rule(ruleset, rule)
            os.close(rule.parent_fd)
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)

        # pyseccomp's own load() would compile the filter again, and hides the listener.
        set_filter, new_listener = 1, 8
        program = _Program(len(self._filter) // 8, self._filter)
        listener = self._libc.syscall(
            self._seccomp_call, set_filter, new_listener, ctypes.byref(program)
        )
        if listener < 0:
            raise OSError(ctypes.get_errno(), "seccomp refused the worker's filter")
        return int(listener)


def _compile_filter(seccomp: Any, signals: bool) -> bytes:
    """`signals`: whether Landlock keeps them inside the worker. If not, none may be sent."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    allow, refuse = seccomp.ALLOW, seccomp.ERRNO(errno.EPERM)
    equal, masked = seccomp.EQ, seccomp.MASKED_EQ
    for name in _HARMLESS.split():
        rules.add_rule(allow, name)
    for name in _REFUSED.split():
        rules.add_rule(refuse, name)
    for name in ("listxattr", "llistxattr", "flistxattr"):  # shutil.copy2 passes over this error
        rules.add_rule(seccomp.ERRNO(errno.ENOTSUP), name)
    for name in ("kill", "tkill", "tgkill"):
        rules.add_rule(allow if signals else refuse, name)
    for name, commands in (("fcntl", _SAFE_FCNTL), ("ioctl", _SAFE_IOCTL)):
        for command in commands:
            rules.add_rule(allow, name, seccomp.Arg(1, equal, command))
    rules.add_rule(allow, "prlimit64", seccomp.Arg(2, equal, 0))  # reading a limit, not setting it
    # asyncio needs a connected pair. A datagram pair could still send to any address.
    unix = stream = 1
    rules.add_rule(
        allow, "socketpair", seccomp.Arg(0, equal, unix), seccomp.Arg(1, masked, 15, stream)
    )
    # clone3 hides its flags from the filter. It fails, and the C library falls back on clone.
    rules.add_rule(seccomp.NOTIFY, "clone", seccomp.Arg(0, masked, _CLONE_PARENT_OR_NAMESPACES, 0))
    rules.add_rule(seccomp.NOTIFY, "fork")
    rules.add_rule(seccomp.NOTIFY, "vfork")
    with tempfile.TemporaryFile() as compiled:
        rules.export_bpf(compiled)
        compiled.seek(0)
        return compiled.read()
