"""The process that places and grades hand-ins for the desk, with judges that stay warm.

It is a new interpreter, so its judges inherit none of the server's threads, sockets or tokens.
All that it knows is on the disk. When the course is edited it ends, and the desk starts another.
"""

import select
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from gradefit.collect.attempt_files import folder_digest
from gradefit.collect.from_desk import place_waiting_of
from gradefit.course import Course
from gradefit.errors import GradefitError, GraderFault, Refusals, describe
from gradefit.files import stamps
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.grading import needs_grading, store_judged
from gradefit.gradebook.hand_ins import HandIns
from gradefit.gradebook.registration import register
from gradefit.gradebook.result import Result
from gradefit.gradebook.settling import settle
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.teams import read_teams
from gradefit.judge.graded import Judged
from gradefit.judge.grader import Grader, open_grader
from gradefit.judge.pool import Judges, draw_pictures
from gradefit.judge.submission import Submission, as_judged, judge_submission
from gradefit.sandbox.launching import Sandbox
from gradefit.service.background import warn
from gradefit.service.live_course import LiveCourse, wants_early
from gradefit.service.turns import Key, Turns

_LOOK_SECONDS = 2  # between looks for what changed without the desk's word


def main(pipe: str, folder: str) -> None:
    """Grade the course in `folder`, and talk with the desk over the pipe with this descriptor.

    The desk sends the Key of each piece of work to look at. This process sends "" once it has
    started, a Key whenever that work's result is ready, and the reason if it fails.
    """
    desk, root = Connection(int(pipe)), Path(folder)
    with suppress(EOFError, ConnectionError):  # the desk has gone
        try:
            with open_gradebook(Course.find(root)) as gradebook:
                _run(LiveCourse(root, gradebook), desk)
        except Exception as error:
            desk.send(describe(error))


def _run(live: LiveCourse, desk: Connection) -> None:
    offered = live.offered()
    refusals = Refusals(offered)
    for name in offered:
        with refusals.apart(name):
            live.basis(name)
    with open_grader(live.course, offered, confined=True, refusals=refusals) as grader:
        draw_pictures(grader, grader.blueprints)
        desk.send("")
        with live.course.locked(quietly=True):
            if not live.is_current():
                return
            for name, blueprint in grader.blueprints.items():
                with refusals.apart(name, GradefitError):
                    register(live.course, live.gradebook, blueprint)
                live.let_go()
        with _logged("Hand-ins are kept, but some wait to be graded"), refusals:
            pass  # leaving the block raises whatever was refused
        gradable = [name for name in offered if name not in refusals]
        with closing(Judges(grader, partial(judge_submission, early=True))) as judges:
            _Grading(live, grader, judges, desk, offered, gradable).run()


@contextmanager
def _logged(consequence: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        warn(f"{consequence}. {describe(error)}")


@dataclass(frozen=True)
class _Job:
    submission: Submission
    version: object  # of the folder, when the judge was given it


class _Grading:
    """It holds the course's lock only to place a hand-in or store a result, never to judge."""

    def __init__(
        self,
        live: LiveCourse,
        grader: Grader,
        judges: Judges[Submission, Judged],
        desk: Connection,
        offered: list[str],
        gradable: list[str],
    ) -> None:
        self._live, self._course, self._grader = live, live.course, grader
        self._judges, self._desk = judges, desk
        self._offered, self._gradable = offered, gradable
        self._turns = Turns(grader.jobs)
        self._jobs: dict[Key, _Job] = {}
        self._seen: dict[Key, object] = {}  # each folder's stamp and team at the last look
        self._failed: set[Key] = set()
        self._next_look = 0.0

    def run(self) -> None:
        """Until the course is edited, another assignment is offered, or the sandbox is lost."""
        finished = None
        while self._live.is_current() and not _is_lost(self._grader.sandbox):
            if finished:
                self._store(*finished)
            has_news = self._desk.poll()
            while self._desk.poll():
                self._place(self._desk.recv())
            is_time = time.monotonic() >= self._next_look
            if (has_news or is_time) and set(self._live.offered()) != set(self._offered):
                return
            if is_time:
                self._look_around()
            for overdue in self._turns.overdue():
                self._stop(overdue)
            if key := self._turns.next():
                self._begin(key)
            self._live.let_go()
            finished = self._judges.wait(0 if key else _LOOK_SECONDS, also=[self._desk])

    @contextmanager
    def _attempting(self, step: str, key: Key) -> Iterator[None]:
        """A failure, such as a full disk, is tried again at a later look."""
        with _logged(f"{key.assignment}, {key.student}: not {step} yet"):
            try:
                yield
            except Exception:
                self._failed.add(key)
                self._next_look = time.monotonic() + 5 * _LOOK_SECONDS
                raise
            finally:
                self._live.let_go()

    def _place(self, key: Key) -> None:
        """Place whatever this student has sent, and give their team a turn."""
        received = HandIns(self._course, key.assignment)
        with self._attempting("placed", key):
            if key.student in received.waiting_senders():
                with self._course.locked(quietly=True):
                    place_waiting_of(self._course, *key)
                if self._turns.forgive(team := self._team(key)):
                    self._stop(team)
            self._queue(key)

    def _team(self, key: Key) -> Key:
        teams = read_teams(self._live.gradebook.db, key.assignment, key.student)
        return Key(key.assignment, min(teams, default=key.student))

    def _stop(self, key: Key) -> None:
        self._judges.withdraw(self._jobs.pop(key).submission)

    def _queue(self, key: Key, urgently: bool = True) -> None:
        if key.assignment in self._gradable:
            self._turns.add(self._team(key), urgently)

    def _look_around(self) -> None:
        """Find what was left waiting, and what others put in submitted/."""
        self._next_look = began = time.monotonic()
        changed = dict.fromkeys(self._failed, 0)
        self._failed.clear()
        for name in self._offered:
            for sender in HandIns(self._course, name).waiting_senders():
                self._place(Key(name, sender))
        for name in self._gradable:
            teams = read_teams(self._live.gradebook.db, name)
            for sender in self._course.submitters(name):
                key, folder = Key(name, sender), self._course.submitted(sender, name)
                seen = (stamps([folder]).get(str(folder), (0, 0, 0)), teams.get(sender))
                if self._seen.get(key) != seen:
                    self._seen[key], changed[key] = seen, seen[0][-1]
        for key in sorted(changed, key=changed.__getitem__, reverse=True):  # the newest first
            self._queue(key, urgently=False)
        # However large the class, looking takes at most a hundredth of the time.
        pause = min(max(_LOOK_SECONDS, 100 * (time.monotonic() - began)), 60)
        self._next_look = max(self._next_look, began + pause)

    def _begin(self, key: Key) -> None:
        with self._attempting("graded", key):
            standing = self._live.standing(*key)
            sender = standing.senders.get(key.student)
            if sender and needs_grading(standing, sender, wants_early(standing)):
                submission = Submission(key.assignment, standing.folder(sender))
                self._judges.assign(submission)
                self._jobs[key] = _Job(submission, _version(standing, key.student))
                return
            if sender and _is_retimed(standing, sender):
                with self._course.locked(quietly=True):
                    standing = self._live.standing(*key)
                    _note_score(standing, settle(standing)[0])
            self._tell(standing)
        self._turns.finish(key)

    def _store(self, submission: Submission, answer: Judged | GraderFault) -> None:
        key = next(key for key, job in self._jobs.items() if job.submission is submission)
        job, sender = self._jobs.pop(key), submission.folder.parent.name
        self._turns.finish(key)
        with self._attempting("stored", key):
            with self._course.locked(quietly=True):
                standing = self._live.standing(*key)
                if _version(standing, key.student) != job.version or not self._live.is_current():
                    self._queue(key)
                    return
                if needs_grading(standing, sender, wants_early(standing)):  # unless `grade` has
                    store_judged(standing, sender, as_judged(answer))
                _note_score(standing, settle(standing)[0])
            self._tell(standing)

    def _tell(self, standing: Standings) -> None:
        with suppress(ConnectionError):  # noticed at the next read
            for member in standing.members:
                self._desk.send(Key(standing.assignment, member))


def _is_retimed(standing: Standings, sender: str) -> bool:
    """Whether files that are already graded now count from another time."""
    stored, [result, *_] = standing.rows.submissions.get(sender), standing.results()
    return bool(stored and result.has_marks and stored.timestamp != result.submitted_at)


def _note_score(standing: Standings, result: Result) -> None:
    """Store the score with its attempt, so that the student can compare their attempts."""
    if (score := result.as_tested().auto_score) is not None:
        digest = folder_digest(standing.folder(result.student.id))
        received = HandIns(standing.course, standing.assignment)
        received.note_score(standing.members, digest, score)


def _is_lost(sandbox: Sandbox) -> bool:
    """Whether the process that starts workers has ended, as when memory ran out."""
    assert sandbox.zygote
    hang_up = select.poll()
    hang_up.register(sandbox.zygote.control, select.POLLHUP)
    return bool(hang_up.poll(0))


def _version(standing: Standings, student: str) -> object:
    """A value that changes whenever the work that counts is replaced, even by the same files."""
    if student not in standing.senders:
        return None
    return standing.fingerprints[student], stamps([standing.folder(student)])
