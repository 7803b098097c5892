"""The Landlock rules: which files a confined worker may use."""

import os
from collections.abc import Iterable
from pathlib import Path

import py_landlock as landlock
from py_landlock import AccessFs, AccessNet, Scope
from py_landlock.abi import MAX_KNOWN_ABI, MIN_FS_ABI, get_supported_fs
from py_landlock.landlock_sys import RulesetFd
from py_landlock.prctl import set_no_new_privs

from gradefit.sandbox.places import Places

_READ_FILE = AccessFs.READ_FILE | AccessFs.EXECUTE
_READ_FOLDER = _READ_FILE | AccessFs.READ_DIR
_WRITE_FILE = AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
_CHANGE = AccessFs.MAKE_DIR | AccessFs.MAKE_REG | AccessFs.REMOVE_DIR | AccessFs.REMOVE_FILE
# No links or pipes: the judge opens files in the scratch folder.
_WRITE_FOLDER = _WRITE_FILE | _CHANGE | AccessFs.READ_DIR | AccessFs.REFER
_PROCESSES = Path("/proc")

Rule = tuple[Path, AccessFs]


class FileRules:
    """Two layers of rules, which must both allow a use of a file.

    The shared layer has the hundreds of rules for the installation, and is built once. It leaves
    all workers' folders and /proc open. A worker's own layer narrows those two to its own part,
    and takes only a few rules.
    """

    def __init__(self, places: Places) -> None:
        basic = get_supported_fs(MIN_FS_ABI)
        later = get_supported_fs(MAX_KNOWN_ABI) & ~basic
        self._handled = landlock.RulesetAttr(
            handled_access_fs=basic | _accepted("handled_access_fs", later),
            handled_access_net=_accepted("handled_access_net", AccessNet),
            scoped=_accepted("scoped", Scope),
        )
        discard = (Path(os.devnull), _WRITE_FILE)
        self._shared = self._ruleset(
            [
                discard,
                *map(_reading, [*places.trees, _PROCESSES]),
                *((folder, AccessFs.READ_DIR) for folder in places.listings),
                (places.workers, _WRITE_FOLDER),
            ]
        )
        regions = _widened([*places.trees, *places.listings], avoiding=[places.workers, _PROCESSES])
        self._common_rules = [discard, *map(_reading, regions)]

    @property
    def keeps_signals_inside(self) -> bool:
        return bool(self._handled.scoped & Scope.SIGNAL)

    def apply(self, scratch: Path) -> None:
        """Restrict this process for good, to writing in `scratch` alone."""
        own = [(scratch, _WRITE_FOLDER), (_PROCESSES / str(os.getpid()), _READ_FOLDER)]
        set_no_new_privs()
        for ruleset in (self._shared, self._ruleset([*self._common_rules, *own])):
            landlock.restrict_self(ruleset, None)
            os.close(ruleset)

    def _ruleset(self, rules: list[Rule]) -> RulesetFd:
        ruleset = landlock.create_ruleset(self._handled)
        rule = landlock.PathBeneathAttr()
        for path, access in rules:
            try:
                rule.parent_fd = os.open(path, os.O_PATH)
            except (FileNotFoundError, PermissionError):
                continue
            rule.allowed_access = int(access) & self._handled.handled_access_fs
            landlock.add_rule(ruleset, rule)
            os.close(rule.parent_fd)
        return ruleset


def _accepted(field: str, flags: Iterable[int]) -> int:
    """Those of the flags that this kernel takes. Its version may promise more, as on RHEL 9.7."""
    accepted = 0
    for flag in flags:
        try:
            os.close(landlock.create_ruleset(landlock.RulesetAttr(**{field: flag})))
        except landlock.RulesetError:
            continue
        accepted |= int(flag)
    return accepted


def _reading(path: Path) -> Rule:
    return path, _READ_FOLDER if path.is_dir() else _READ_FILE


def _widened(paths: list[Path], avoiding: list[Path]) -> set[Path]:
    """For each path, the highest folder above it that holds nothing of `avoiding`, or itself."""

    def identity(folder: Path) -> tuple[int, int]:  # a bind mount gives a folder a second name
        status = folder.stat()
        return status.st_dev, status.st_ino

    barred = {identity(folder) for path in avoiding for folder in (path, *path.parents)}
    above = {folder for path in paths for folder in path.parents}
    too_wide = {folder for folder in above if identity(folder) in barred}
    too_wide.update(*[folder.parents for folder in too_wide])
    return {
        next((folder for folder in reversed(path.parents) if folder not in too_wide), path)
        for path in paths
    }
