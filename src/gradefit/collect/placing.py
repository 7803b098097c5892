"""Deciding which attempt counts, and moving folders so that none is lost.

New attempts are first written out whole in the workspace. The renames that put them in place are
noted in the attempt log before any is made, so the run after an interrupted one can finish them.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from gradefit.collect.attempt_files import digest, folder_digest
from gradefit.collect.times import from_clock, from_folder
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.submission_history import Attempt, AttemptLog, History, attempts_folder
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import DownloadedFile
from gradefit.names import SECRET, TIMESTAMP


class Change(Enum):
    """What collecting did to one student's work."""

    NEW = auto()
    REPLACED = auto()
    DISPLACED = auto()
    RETIMED = auto()
    UNCHANGED = auto()
    SUPERSEDED = auto()
    REPEATED = auto()  # earlier work again: handed in anew, or from an old download


class Placer:
    """Puts one assignment's uploads in submitted/ or attempts/."""

    def __init__(self, course: Course, assignment: str, only: str = "") -> None:
        """With `only`, it places that student's work, at a cost that is the same in any class."""
        self._course, self._assignment, self._only = course, assignment, only
        self._stage = course.workspace / "collect" / assignment
        self._staged = 0
        if only:
            if self._stage.exists():  # a `collect` was interrupted
                Placer(course, assignment)._finish()
            self._stage = course.workspace / "hand-in" / assignment / only
            self.log = AttemptLog.load_part(course, assignment, only)
        else:
            self.log = AttemptLog.load(course, assignment)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the moves that the block asks for, unless it ends with an error."""
        self._finish()
        if self.log.students and not self._only:
            self._save()  # takes in the students' parts while they still agree with the whole
        try:
            yield
        except BaseException:
            shutil.rmtree(self._stage, ignore_errors=True)
            raise
        self._save()
        self._finish()

    def history(self, student: str) -> History:
        """A student's attempts, in line with what nbgrader or a person did to the folders."""
        history = self.log.students.setdefault(student, History())
        history.earlier = [r for r in history.earlier if self._kept(student, r.number).is_dir()]
        folder = self._submitted(student)
        if not folder.is_dir():
            history.current = None
        elif history.current is None:
            history.current = Attempt(self._next_number(student), folder_digest(folder))
        return history

    def offer(
        self, student: str, upload: Upload, files: list[DownloadedFile], latest: bool
    ) -> Change:
        """Place an attempt so that the newest counts. `latest` means last in this download."""
        history = self.log.students[student]
        current = history.current
        if current and self._is_known(student, current, upload):
            _update(current, upload)
            return self._retime(student, upload.time) if latest else Change.UNCHANGED
        if current and current.chosen and self._stands_in_for(student, upload):
            _update(current, upload)
        newer = self._is_newer(student, upload)
        if self._is_on_record(student, upload, latest) and (current or not latest):
            if not (latest and self._may_be_sent_again(student, upload)):
                return self._left_alone(student)
            if current and not current.chosen and "" < current.packed < upload.packed:
                return self.take_again(student, upload, files)
            return Change.REPEATED
        if not latest or newer is False:
            record = self._record(student, upload)
            history.earlier.append(record)
            self._move(self._write(files, upload, record), self._kept(student, record.number))
            return self._left_alone(student)
        if current and current.clock == upload.clock != "" and not upload.folder:
            upload.troubles.append(
                "The work has changed, but its time has not. If the worksheet is older than the "
                "download, get a new one and collect again."
            )
        had_a_place = current and (current.chosen or current.attachment or current.clock)
        in_doubt = newer is None and (had_a_place or self.time(student))
        self._make_current(student, upload, files)
        return Change.DISPLACED if in_doubt else Change.REPLACED if current else Change.NEW

    def insist(self, student: str, upload: Upload, files: list[DownloadedFile]) -> Change:
        """Make this attempt the one that counts, even over a newer one."""
        current = self.log.students[student].current
        if current and folder_digest(self._submitted(student)) in (upload.digest, digest(files)):
            _update(current, upload)
            return self._set_time(student, upload.time or self.time(student))
        self._make_current(student, upload, files)
        return Change.REPLACED if current else Change.NEW

    def take_again(self, student: str, upload: Upload, files: list[DownloadedFile]) -> Change:
        """Make earlier work count again, as it seems to come from a later download."""
        self._make_current(student, upload, files)
        return Change.DISPLACED

    def time(self, student: str) -> str:
        """The time of the attempt in submitted/, before any pending move."""
        return from_folder(self._course, self._submitted(student))

    def _is_known(self, student: str, current: Attempt, upload: Upload) -> bool:
        """Whether this is the current attempt, or the same files put there before the download."""
        unstamped = not (current.attachment or current.clock or self.time(student))
        return _same(current, upload) or (unstamped and current.digest == upload.digest)

    def _stands_in_for(self, student: str, upload: Upload) -> bool:
        """Whether the attempt that the instructor chose took the place of this upload."""
        history = self.log.students[student]
        assert history.current
        if upload.attachment:
            return history.current.attachment == upload.attachment
        is_last = self._last_sent(student) == upload.digest
        return is_last and history.current.clock in ("", upload.clock)

    def _last_sent(self, student: str) -> str:
        """The digest of the last attempt that the instructor did not choose."""
        history = self.log.students[student]
        sent = [r for r in (*history.earlier, history.current) if r and not r.chosen]
        return max(sent, key=lambda record: (record.clock, record.number)).digest if sent else ""

    def _is_on_record(self, student: str, upload: Upload, latest: bool) -> bool:
        """Whether this is among the earlier attempts."""
        history = self.log.students[student]
        # Moodle's time comes from the worksheet, which may be newer than the download.
        borrowed = latest and history.current and history.current.clock == upload.clock != ""
        return any(
            _same(record, upload) or (borrowed and record.digest == upload.digest)
            for record in history.earlier
        )

    def _may_be_sent_again(self, student: str, upload: Upload) -> bool:
        """Whether the student may have gone back to this attempt, as no stamp rules that out."""
        current = self.log.students[student].current
        assert current
        if upload.clock:
            is_undated = upload.clock == current.clock and not upload.folder
        else:
            is_undated = not (upload.time or upload.attachment)
        return is_undated and self._last_sent(student) != upload.digest

    def _is_newer(self, student: str, upload: Upload) -> bool | None:
        """Whether this is newer than the current attempt, or None where nothing tells."""
        current = self.log.students[student].current
        if current is None:
            return True
        if upload.attachment and current.attachment:
            order = upload.attachment - current.attachment
        elif upload.clock and current.clock:
            order = _compare(upload.clock, current.clock)
        elif upload.time and (time := self.time(student)):
            order = _compare(upload.time, time)
        else:
            return None
        return order > 0 or (order == 0 and not current.chosen)

    def _left_alone(self, student: str) -> Change:
        """Keep the current attempt, but correct a time that it took from an earlier one."""
        retimed = self.log.students[student].current and self._retime(student, "")
        return Change.RETIMED if retimed is Change.RETIMED else Change.SUPERSEDED

    def _retime(self, student: str, time: str) -> Change:
        """Follow a time zone that was set or corrected since, unless a person set the time."""
        record = self.log.students[student].current
        assert record
        time = time or from_clock(record.clock, self._course.settings.timezone)
        if not time or record.time_is_given or self.time(student) not in (record.time, time):
            return Change.UNCHANGED
        return self._set_time(student, time)

    def _set_time(self, student: str, time: str) -> Change:
        record = self.log.students[student].current
        assert record
        record.time = time
        if time == self.time(student):
            return Change.UNCHANGED
        write_atomically(self._submitted(student) / TIMESTAMP, time)
        return Change.RETIMED

    def _make_current(self, student: str, upload: Upload, files: list[DownloadedFile]) -> None:
        history = self.log.students[student]
        if history.current:
            if self._kept(student, history.current.number).exists():
                history.current.number = self._next_number(student)
            history.earlier.append(history.current)
            self._move(self._submitted(student), self._kept(student, history.current.number))
        history.current = self._record(student, upload)
        self._move(self._write(files, upload, history.current), self._submitted(student))

    def _record(self, student: str, upload: Upload) -> Attempt:
        number = self._next_number(student)
        stamps = (upload.attachment, upload.clock, upload.time)
        record = Attempt(number, upload.digest, *stamps, packed=upload.packed)
        record.notes, record.remarks, record.folder = upload.notes, upload.remarks, upload.folder
        return record

    def _next_number(self, student: str) -> int:
        history = self.log.students[student]
        used = [record.number for record in (history.current, *history.earlier) if record]
        number = max(used, default=0) + 1
        while self._kept(student, number).exists():
            number += 1
        return number

    def _write(self, files: list[DownloadedFile], upload: Upload, record: Attempt) -> Path:
        self._staged += 1
        folder = self._stage / str(self._staged)
        folder.mkdir(parents=True)
        for file in files:
            file.copy_to(folder.joinpath(*file.parts))
        if upload.secret:
            upload.secret.copy_to(folder / SECRET)
        if record.time:
            (folder / TIMESTAMP).write_text(record.time)
        return folder

    def _move(self, source: Path, target: Path) -> None:
        self.log.moves.append([os.path.relpath(p, self._course.root) for p in (source, target)])

    def _finish(self) -> None:
        for move in self.log.moves:
            source, target = (self._course.root / path for path in move)
            if source.exists() and not target.exists():  # or else it was done before a kill
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
        if self.log.moves:
            self.log.moves = []
            self._save()
        shutil.rmtree(self._stage, ignore_errors=True)

    def _save(self) -> None:
        self.log.save(self._course, self._assignment, self._only)

    def _submitted(self, student: str) -> Path:
        return self._course.submitted(student, self._assignment)

    def _kept(self, student: str, number: int) -> Path:
        return attempts_folder(self._course) / student / self._assignment / str(number)


def _update(record: Attempt, upload: Upload) -> None:
    """Take what the platform now says of an attempt: an extension takes Canvas's LATE off."""
    record.attachment = upload.attachment or record.attachment
    record.clock = upload.clock or record.clock
    record.folder = upload.folder or record.folder
    if upload.attachment or upload.clock or upload.notes or upload.remarks:
        record.notes, record.remarks = upload.notes, upload.remarks


def _same(record: Attempt, upload: Upload) -> bool:
    stamps = [(upload.attachment, record.attachment), (upload.clock, record.clock)]
    if not upload.clock:
        stamps.append((upload.time, record.time))
    return record.digest == upload.digest and all(new == old for new, old in stamps if new)


def _compare(first: str, second: str) -> int:
    return (first > second) - (first < second)
