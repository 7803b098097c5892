"""What a confined worker may read, and the private places that it must not reach."""

import importlib.util
import json
import os
import site
import stat
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from urllib.parse import unquote, urlsplit

import gradefit
from gradefit.files import cache_folder
from gradefit.names import PRIVATE_PACKAGES, REFERENCE_PACKAGE

_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/local/lib"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "/usr/share/zoneinfo", "/usr/share/locale"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/os-release"),
    *("/dev/zero", "/dev/random", "/dev/urandom"),
    *("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"),
)


@dataclass(frozen=True)
class Places:
    """Landlock's rules are made from the first three. The proof tries the rest."""

    workers: Path  # the folder that holds each worker's own
    trees: list[Path]  # to read: files, and folders with all that is in them
    listings: list[Path]  # folders that `import` must list, though not all in them may be read
    own: list[Path]  # the course and gradefit's files, which gradefit may close
    others: list[Path]  # which must be closed already
    home: list[Path]
    shared: Sequence[Path]  # which must be open


def find_places(
    workers: Path, root: Path, private: Sequence[Path], shared: Sequence[Path]
) -> Places:
    """Workers may read the Python installation, less every copy of a course, and the `shared`."""
    needed = {*needed_by_python(), *shared}

    def parts(places: Iterable[Path]) -> list[Path]:
        found = (part for place in places for part in _parts(place.resolve(), needed))
        return list(dict.fromkeys(found))

    with suppress(OSError):  # so that it is closed before anything is put in it
        cache_folder().mkdir(parents=True, exist_ok=True)
    own = filter(os.path.exists, (root, *engine_copies(), cache_folder()))
    others = [*private, *installed_from()]
    # Some containers give / or /tmp as the home folder.
    home = [] if Path("/tmp").is_relative_to(Path.home()) else [Path.home()]
    trees, listings = _readable([root, *others, *engine_copies(), Path.home(), workers], shared)
    return Places(workers, trees, listings, parts(own), parts(others), parts(home), shared)


def _readable(private: list[Path], shared: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The trees and listings. Of a `private` folder, only the installation inside it is read."""
    roots = [*_installation(), *_system(), *shared]
    roots = [root for root in dict.fromkeys(roots) if root.exists()]
    closed = {path.resolve() for path in private}
    for root in roots:
        for packages in (root, *root.glob("python*/*-packages")):
            copies = (packages / name for name in PRIVATE_PACKAGES)
            closed.update(copy.resolve() for copy in copies if copy.exists())
    above = {folder for path in closed for folder in path.parents}
    trees = {tree for root in roots for tree in _around(root, closed, above)}
    inner = {f for f in {tree.parent for tree in trees} if not trees.isdisjoint([f, *f.parents])}
    outermost = [tree for tree in trees if tree.parent not in inner]
    listings = {Path(entry).resolve() for entry in import_path() if Path(entry).is_dir()}
    return sorted(outermost), sorted(listings - closed)


def _around(path: Path, closed: set[Path], above_closed: set[Path]) -> Iterator[Path]:
    """The largest trees under `path` that hold nothing closed. Landlock can only allow."""
    if path in closed:
        return
    if path not in above_closed:
        yield path
        return
    try:
        children = list(path.iterdir())
    except PermissionError:
        return
    for child in children:
        if not child.is_symlink():  # a link is judged by its target
            yield from _around(child, closed, above_closed)


def _parts(place: Path, needed: set[Path]) -> Iterator[Path]:
    """The place itself or, if it holds something that workers need, all else in it."""
    if not any(path.is_relative_to(place) for path in needed):
        yield place
        return
    with suppress(OSError):
        for child in sorted(place.iterdir()):
            if child not in needed and not child.is_symlink():
                yield from _parts(child, needed)


def import_path() -> list[str]:
    """sys.path without the working folder, PYTHONPATH and editable projects."""
    roots = _installation()
    return [entry for entry in sys.path if any(map(Path(entry).resolve().is_relative_to, roots))]


def needed_by_python() -> list[Path]:
    return [*_prefixes(), *_installation(), *_system()]


def _system() -> list[Path]:
    return [Path(path).resolve() for path in _SYSTEM]


def _prefixes() -> set[Path]:
    prefixes = (sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix)
    return {Path(prefix).resolve() for prefix in prefixes}


def _installation() -> list[Path]:
    parts = [
        prefix / part for prefix in _prefixes() for part in ("bin", "lib", "lib64", "Lib", "DLLs")
    ]
    parts += [Path(sys.prefix, "pyvenv.cfg")]
    if site.ENABLE_USER_SITE:
        parts.append(Path(site.getusersitepackages()))
    for library in ("numpy", "matplotlib", "IPython"):  # a cluster's modules may put them anywhere
        if (spec := importlib.util.find_spec(library)) and spec.origin:
            parts.append(Path(spec.origin).parent.parent)
    return [part.resolve() for part in parts]


def engine_copies() -> list[Path]:
    """This installation's copies of the solutions, and the clone that it runs from, if any."""
    package = Path(gradefit.__file__).resolve().parent
    copies = [package, Path(sysconfig.get_path("purelib"), "gradefit")]
    if package.parent.name == "src" and (package.parents[1] / REFERENCE_PACKAGE).is_dir():
        copies.append(package.parents[1])
    return copies


def installed_from() -> list[Path]:
    """The clone or wheel that pip copied, if it is still there. It is not gradefit's to close."""
    with suppress(metadata.PackageNotFoundError, KeyError, PermissionError):
        record = json.loads(metadata.distribution("gradefit").read_text("direct_url.json") or "{}")
        origin = Path(unquote(urlsplit(record["url"]).path))
        is_copy = not record.get("dir_info", {}).get("editable")
        if is_copy and (origin.is_file() or (origin / "src/gradefit").is_dir()):
            return [origin]
    return []


def closed_folder_above(path: Path) -> Path | None:
    """The highest folder above `path` that other users may not enter, if there is one."""
    return next((f for f in reversed(path.parents) if not f.stat().st_mode & stat.S_IXOTH), None)


def close_to_others(place: Path) -> None:
    """Do as `chmod o-rwx`, unless a folder above closes it. The proof reports a failure."""
    with suppress(OSError):
        mode = stat.S_IMODE(place.stat().st_mode)
        if mode & stat.S_IRWXO and not closed_folder_above(place):
            place.chmod(mode & ~stat.S_IRWXO)
