"""Deciding which attempt counts, and moving folders so that none is lost.

New attempts are first written out whole in the workspace. The renames that put them in place are
noted in the attempt log before any is made, so the run after an interrupted one can finish them.
"""

import os
import shutil
from pathlib import Path
from typing import Any, Self

from gradefit.collect.attempt_files import Unpacker, digest, folder_digest
from gradefit.collect.summary import Change
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.submission_history import Attempt, AttemptLog, History
from gradefit.gradebook.times import clock_stamp, stamp, submission_time
from gradefit.lms.download import Upload
from gradefit.lms.downloaded_files import DownloadedFile
from gradefit.names import TIMESTAMP


class Placer:
    """Makes the moves that its `with` block asks for, unless that ends with an error."""

    def __init__(self, course: Course, assignment: str, only: str = "") -> None:
        """With `only`, it places that student's work, at a cost that is the same in any class."""
        self.course, self.assignment, self._only = course, assignment, only
        self.unpacker = Unpacker(course)
        self._attempts: dict[str, Attempts] = {}
        self._stage = course.workspace / "collect" / assignment
        self._staged = 0
        if only:
            if self._stage.exists():  # a `collect` was interrupted
                Placer(course, assignment)._finish()
            self._stage = course.workspace / "hand-in" / assignment / only
            self.log = AttemptLog.load_part(course, assignment, only)
        else:
            self.log = AttemptLog.load(course, assignment)

    def __enter__(self) -> Self:
        self._finish()
        if self.log.students and not self._only:
            self._save()  # takes in the students' parts while they still agree with the whole
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error:
            shutil.rmtree(self._stage, ignore_errors=True)
        else:
            self._save()
            self._finish()

    def attempts(self, student: str) -> "Attempts":
        if student not in self._attempts:  # once, as the folders lag behind until the block ends
            self._attempts[student] = Attempts(self, student)
        return self._attempts[student]

    def add(self, upload: Upload, files: list[DownloadedFile], target: Path) -> None:
        """Write an attempt's folder, which is to be moved to `target`."""
        self._staged += 1
        folder = self._stage / str(self._staged)
        folder.mkdir(parents=True)
        for file in filter(None, [*files, upload.secret]):
            file.copy_into(folder)
        if upload.time:
            (folder / TIMESTAMP).write_text(upload.time)
        self.move(folder, target)

    def move(self, source: Path, target: Path) -> None:
        self.log.moves.append([os.path.relpath(p, self.course.root) for p in (source, target)])

    def _finish(self) -> None:
        for move in self.log.moves:
            source, target = (self.course.root / path for path in move)
            if source.exists() and not target.exists():  # or else it was done before a kill
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
        if self.log.moves:
            self.log.moves = []
            self._save()
        shutil.rmtree(self._stage, ignore_errors=True)

    def _save(self) -> None:
        self.log.save(self.course, self.assignment, self._only)


class Attempts:
    """One student's attempts: the one in submitted/, and the earlier ones in attempts/."""

    def __init__(self, placer: Placer, student: str) -> None:
        """Brings their log in line with what nbgrader or a person did to the folders."""
        self._placer, self._course = placer, placer.course
        self.folder = placer.course.submitted(student, placer.assignment)
        self._archive = placer.course.attempts / student / placer.assignment
        history = placer.log.students.setdefault(student, History())
        self._history = history
        history.earlier = [r for r in history.earlier if self._kept(r.number).is_dir()]
        if not self.folder.is_dir():
            history.current = None
        elif history.current is None:
            history.current = Attempt(self._next_number(), folder_digest(self.folder))

    @property
    def current(self) -> Attempt | None:
        return self._history.current

    def time(self) -> str:
        """The time of the attempt in submitted/, before any pending move."""
        return stamp(submission_time(self._course, self.folder))

    def take(self, uploads: list[Upload], force: bool) -> Change:
        """Place these, the oldest first, so that the newest counts, or with `force` the last."""
        changes = []
        for upload in uploads:
            files = self._placer.unpacker.unpack(upload)
            latest = upload is uploads[-1]
            if latest and force:
                changes.append(self.insist(upload, files))
            else:
                changes.append(self._offer(upload, files, latest))
        retimed = Change.RETIMED in changes and changes[-1] in (Change.UNCHANGED, Change.SUPERSEDED)
        return Change.RETIMED if retimed else changes[-1]

    def insist(self, upload: Upload, files: list[DownloadedFile]) -> Change:
        """Make this attempt the one that counts, even over a newer one."""
        current = self.current
        if current and folder_digest(self.folder) in (upload.digest, digest(files)):
            _update(current, upload)
            return self._set_time(current, upload.time or self.time())
        self._make_current(upload, files)
        return Change.REPLACED if current else Change.NEW

    def take_again(self, upload: Upload, files: list[DownloadedFile]) -> Change:
        """Make earlier work count again, as it seems to come from a later download."""
        self._make_current(upload, files)
        return Change.DISPLACED

    def _offer(self, upload: Upload, files: list[DownloadedFile], latest: bool) -> Change:
        """Place one attempt. `latest` means last in this download."""
        current = self.current
        if current and self._is_known(current, upload):
            _update(current, upload)
            return self._retime(current, upload.time) if latest else Change.UNCHANGED
        if current and current.chosen and self._stands_in_for(current, upload):
            _update(current, upload)
        newer = self._is_newer(current, upload) if current else True
        if self._is_on_record(upload, latest) and (current or not latest):
            if not (current and latest and self._may_be_sent_again(current, upload)):
                return self._left_alone()
            if not current.chosen and "" < current.packed < upload.packed:
                return self.take_again(upload, files)
            return Change.REPEATED
        if not latest or newer is False:
            record = self._record(upload)
            self._history.earlier.append(record)
            self._placer.add(upload, files, self._kept(record.number))
            return self._left_alone()
        if current and current.clock == upload.clock != "" and not upload.folder:
            upload.troubles.append(
                "The work has changed, but its time has not. If the worksheet is older than the "
                "download, get a new one and collect again."
            )
        had_a_place = current and (current.chosen or current.attachment or current.clock)
        in_doubt = newer is None and (had_a_place or self.time())
        self._make_current(upload, files)
        return Change.DISPLACED if in_doubt else Change.REPLACED if current else Change.NEW

    def _is_known(self, current: Attempt, upload: Upload) -> bool:
        """Whether this is the current attempt, or the same files put there before the download."""
        unstamped = not (current.attachment or current.clock or self.time())
        return _same(current, upload) or (unstamped and current.digest == upload.digest)

    def _stands_in_for(self, chosen: Attempt, upload: Upload) -> bool:
        """Whether the attempt that the instructor chose took the place of this upload."""
        if upload.attachment:
            return chosen.attachment == upload.attachment
        return self._last_sent() == upload.digest and chosen.clock in ("", upload.clock)

    def _last_sent(self) -> str:
        """The digest of the last attempt that the instructor did not choose."""
        sent = [r for r in (*self._history.earlier, self.current) if r and not r.chosen]
        return max(sent, key=lambda record: (record.clock, record.number)).digest if sent else ""

    def _is_on_record(self, upload: Upload, latest: bool) -> bool:
        """Whether this is among the earlier attempts."""
        # Moodle's time comes from the worksheet, which may be newer than the download.
        borrowed = latest and self.current and self.current.clock == upload.clock != ""
        return any(
            _same(record, upload) or (borrowed and record.digest == upload.digest)
            for record in self._history.earlier
        )

    def _may_be_sent_again(self, current: Attempt, upload: Upload) -> bool:
        """Whether the student may have gone back to this attempt, as no stamp rules that out."""
        if upload.clock:
            is_undated = upload.clock == current.clock and not upload.folder
        else:
            is_undated = not (upload.time or upload.attachment)
        return is_undated and self._last_sent() != upload.digest

    def _is_newer(self, current: Attempt, upload: Upload) -> bool | None:
        """Whether this is newer than the current attempt, or None where nothing tells."""
        stamps: list[tuple[Any, Any]] = [  # the best first
            (upload.attachment, current.attachment),
            (upload.clock, current.clock),
            (upload.time, self.time()),
        ]
        for new, old in stamps:
            if new and old:
                return bool(new > old or (new == old and not current.chosen))
        return None

    def _left_alone(self) -> Change:
        """Keep the current attempt, but correct a time that it took from an earlier one."""
        retimed = self.current and self._retime(self.current, "")
        return Change.RETIMED if retimed is Change.RETIMED else Change.SUPERSEDED

    def _retime(self, current: Attempt, time: str) -> Change:
        """Follow a time zone that was set or corrected since, unless a person set the time."""
        time = time or clock_stamp(current.clock, self._course.settings.timezone)
        if not time or current.time_is_given or self.time() not in (current.time, time):
            return Change.UNCHANGED
        return self._set_time(current, time)

    def _set_time(self, current: Attempt, time: str) -> Change:
        current.time = time
        if time == self.time():
            return Change.UNCHANGED
        write_atomically(self.folder / TIMESTAMP, time)
        return Change.RETIMED

    def _make_current(self, upload: Upload, files: list[DownloadedFile]) -> None:
        if before := self.current:
            if self._kept(before.number).exists():
                before.number = self._next_number()
            self._history.earlier.append(before)
            self._placer.move(self.folder, self._kept(before.number))
        self._history.current = self._record(upload)
        self._placer.add(upload, files, self.folder)

    def _record(self, upload: Upload) -> Attempt:
        stamps = (upload.attachment, upload.clock, upload.time)
        record = Attempt(self._next_number(), upload.digest, *stamps, packed=upload.packed)
        record.notes, record.remarks, record.folder = upload.notes, upload.remarks, upload.folder
        return record

    def _next_number(self) -> int:
        used = [record.number for record in (self.current, *self._history.earlier) if record]
        number = max(used, default=0) + 1
        while self._kept(number).exists():
            number += 1
        return number

    def _kept(self, number: int) -> Path:
        return self._archive / str(number)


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
