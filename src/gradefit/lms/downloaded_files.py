"""The files in a zip or a folder, checked against the limits before any is read."""

import hashlib
import io
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZipInfo

from gradefit.errors import GradefitError
from gradefit.files import walk

MB = 2**20
CHECKPOINTS = ".ipynb_checkpoints"
_LITTER = {"__MACOSX", "__pycache__", ".git", ".venv", ".DS_Store", "Thumbs.db", "desktop.ini"}
_ENCRYPTED = 0x1  # a zip entry's flag
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
DOS = "cp437"  # the zip format's default, in which any bytes can be read
_UTF8_NAME = 0x800  # an entry's flag
_BOX_DRAWING = re.compile("[\u2500-\u259f]")  # what DOS makes of most Chinese characters


class Refused(GradefitError):
    """An archive or folder is unsafe, damaged or too large. `cause` is a sentence."""

    def __init__(self, source: object, cause: str) -> None:
        super().__init__(f"{source} was refused. {cause}")
        self.cause = cause


@dataclass(frozen=True)
class Limit:
    files: int
    megabytes: int


DOWNLOAD_LIMIT = Limit(files=100_000, megabytes=4000)


@dataclass(frozen=True)
class DownloadedFile:
    parts: tuple[str, ...]  # its path, below whatever has been recognised so far
    size: int
    origin: str  # its whole path, for messages
    opener: Callable[[], IO[bytes]]
    date: str = ""  # local, and never a time of handing in

    @classmethod
    def holding(cls, name: str, content: bytes) -> "DownloadedFile":
        return cls((name,), len(content), name, partial(io.BytesIO, content))

    @property
    def name(self) -> str:
        return self.parts[-1]

    def at(self, *parts: str) -> "DownloadedFile":
        return replace(self, parts=parts)

    def has_suffix(self, *suffixes: str) -> bool:
        return self.name.lower().endswith(suffixes)

    @property
    def is_notebook(self) -> bool:
        return ".ipynb" in self.name.lower()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except _DAMAGE:
            raise Refused(self.origin, "It is damaged inside its zip.") from None

    def checksum(self) -> str:
        checksum = hashlib.sha256()
        with self.open() as stream:
            while block := stream.read(MB):
                checksum.update(block)
        return checksum.hexdigest()

    def unzipped(self, limit: Limit, encoding: str = DOS) -> list["DownloadedFile"]:
        """The files in this zip, which is held in memory."""
        with self.open() as stream:
            return list_zip(io.BytesIO(stream.read()), self.name, limit, encoding)

    def first_lines(self) -> str:
        with self.open() as stream:
            return stream.read(1000).decode("utf-8-sig", errors="replace")

    def copy_into(self, folder: Path) -> None:
        target = folder.joinpath(*self.parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        with self.open() as stream, target.open("xb") as copy:
            shutil.copyfileobj(stream, copy)


@contextmanager
def list_download(path: Path, encoding: str) -> Iterator[list[DownloadedFile]]:
    """The files of a folder or a zip. Any other file is listed alone."""
    if path.is_dir():
        yield list_folder(path)
    elif path.is_file() and path.suffix.lower() == ".zip":
        with path.open("rb") as stream:
            files = list_zip(stream, str(path), DOWNLOAD_LIMIT, encoding)
            if cause := why_garbled(file.origin for file in files):  # they may be students' names
                raise Refused(path, cause)
            yield files
    else:
        yield list_file(path)


def list_file(path: Path) -> list[DownloadedFile]:
    if not path.is_file():
        raise GradefitError(f"There is no file or folder {path}.")
    return _checked([_on_disk(path, (path.name,))], path, DOWNLOAD_LIMIT)


def list_folder(folder: Path) -> list[DownloadedFile]:
    def found() -> Iterator[DownloadedFile]:
        for entry in walk(folder, _is_litter):
            if _is_litter(entry.name) or entry.is_dir(follow_symlinks=False):
                continue
            path = Path(entry.path).relative_to(folder)
            if not entry.is_file(follow_symlinks=False):
                raise Refused(folder, f"{path.as_posix()} is a link or a special file.")
            yield _on_disk(folder / path, path.parts)

    return _checked(found(), folder, DOWNLOAD_LIMIT)


def list_zip(
    stream: IO[bytes], source: str, limit: Limit, encoding: str = DOS
) -> list[DownloadedFile]:
    """The files in a zip. zipfile reads no more than one declares, so sizes can be trusted."""
    try:
        archive = zipfile.ZipFile(stream)
    except (*_DAMAGE, ValueError):
        raise Refused(source, "It is not a zip, or it is cut short.") from None

    def found() -> Iterator[DownloadedFile]:
        members = archive.infolist()
        for member, name in zip(members, _member_names(members, encoding), strict=True):
            parts = tuple(part for part in name.split("/") if part not in ("", "."))
            if ".." in parts or (re.match("/|[A-Za-z]:/", name) and parts):
                raise Refused(source, f"The path {name} leads out of its folder.")
            if name.endswith("/") or not parts or any(map(_is_litter, parts)):
                continue
            if stat.S_ISLNK(member.external_attr >> 16):
                raise Refused(source, f"{name} is a link.")
            if member.flag_bits & _ENCRYPTED:
                raise Refused(source, "It needs a password.")
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refused(source, "It uses an unusual compression, so unzip it yourself.")
            if member.header_offset < 0:
                raise Refused(source, "Its beginning is missing.")
            date = "{}-{:02}-{:02} {:02}:{:02}:{:02}".format(*member.date_time)
            yield DownloadedFile(parts, member.file_size, name, partial(archive.open, member), date)

    return _checked(found(), source, limit)


def _on_disk(path: Path, parts: tuple[str, ...]) -> DownloadedFile:
    status = path.stat()
    date = str(datetime.fromtimestamp(max(0, int(status.st_mtime))))
    return DownloadedFile(parts, status.st_size, "/".join(parts), lambda: path.open("rb"), date)


def _is_litter(name: str) -> bool:
    return name in _LITTER or name.startswith("._")


def _checked(found: Iterable[DownloadedFile], source: object, limit: Limit) -> list[DownloadedFile]:
    downloaded: list[DownloadedFile] = []
    size = 0
    for file in found:
        downloaded.append(file)
        size += file.size
        if len(downloaded) > limit.files:
            raise Refused(source, f"It holds more than the limit of {limit.files:,} files.")
        if size > limit.megabytes * MB:
            raise Refused(source, f"It holds more than the limit of {limit.megabytes:,} MB.")
    return sorted(_without_checkpoints(downloaded), key=lambda file: file.parts)


def _without_checkpoints(downloaded: list[DownloadedFile]) -> Iterator[DownloadedFile]:
    """The files less checkpoints, which stay only where a student's folder has nothing else."""
    folders = {file.parts[:-1] for file in downloaded if CHECKPOINTS not in file.parts}
    has_work = {(), *(folder[: depth + 1] for folder in folders for depth in range(len(folder)))}
    for file in downloaded:
        parts = file.parts
        if CHECKPOINTS not in parts or parts[: parts.index(CHECKPOINTS)] not in has_work:
            yield file


def _member_names(members: Sequence[ZipInfo], encoding: str) -> list[str]:
    """Each member's path. Windows writes names in its code page, `encoding`, without saying so."""
    # Newer Pythons read a name's Unicode copy, where the zip has one.
    unsaid = {
        member: member.orig_filename.partition("\0")[0].encode(DOS)
        for member in members
        if not member.flag_bits & _UTF8_NAME
        and set(member.filename) <= {*member.orig_filename, "/"}
    }
    # Many tools write UTF-8 without the flag. A short GBK name, such as 郑伟, can pass for it too.
    is_utf8 = encoding == DOS or _decoded(b"/".join(unsaid.values()), "utf-8")
    order = ("utf-8", encoding, DOS) if is_utf8 else (encoding, "utf-8", DOS)
    names = (_decoded(unsaid[m], *order) if m in unsaid else m.filename for m in members)
    return [name.replace("\\", "/") for name in names]  # only now, as Big5's 許 ends in that byte


def why_garbled(names: Iterable[str]) -> str:
    """What to tell the instructor, if any of these was read in the wrong encoding."""
    if not (name := next(filter(_BOX_DRAWING.search, names), "")):
        return ""
    return (
        f"The name {name} is garbled, as the zip was probably made on Chinese Windows. Set "
        'c.Gradefit.zip_encoding to "gbk" (Simplified) or "cp950" (Traditional), and collect again.'
    )


def _decoded(name: bytes, *encodings: str) -> str:
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return name.decode(encoding)
    return ""
