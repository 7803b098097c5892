"""A student's or team's uploads: which of them counts, and how many more they may send."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from gradefit.collect.attempt_files import folder_digest
from gradefit.errors import Denied
from gradefit.gradebook.hand_ins import HandIn, HandIns
from gradefit.gradebook.standings import Standings
from gradefit.gradebook.times import submission_time, time_text
from gradefit.runtime.wording import tr

_DAY = timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Attempt(HandIn):
    """An upload, with its place among the student's or the team's."""

    number: int  # from 1
    counts: bool


class Attempts:
    """Those on one assignment, as they stand at `now`."""

    def __init__(self, team: Standings, now: datetime) -> None:
        self._team, self._now = team, now
        self._received = HandIns(team.course, team.assignment)
        self._sent = self._received.sent_by(team.members)
        self._most = team.course.settings.hand_ins.attempts

    def listed(self) -> list[Attempt]:
        """The oldest first. None counts if the instructor has since collected other work."""
        counting, uploads = self._counting(), (each for each in self._sent if not each.chosen_at)
        return [
            Attempt(**vars(each), number=number, counts=bool(counting and counting.id == each.id))
            for number, each in enumerate(uploads, 1)
        ]

    @property
    def left(self) -> int:
        """How many more the last 24 hours allow."""
        return max(0, self._most - len(self._in_last_day(choices=False)))

    def file(self, attempt: str) -> tuple[str, bytes]:
        """The name and the very bytes of the one with this id."""
        found = self._find(attempt)
        return found.filename, self._received.file(found).read_bytes()

    def add(self, new: HandIn, content: bytes) -> Attempt:
        """Sending the files that already count returns their first receipt, and uses no attempt."""
        if (counting := self._counting()) and counting.digest == new.digest:
            new = counting
        else:
            self._save(new, content)
        return next(each for each in self.listed() if each.id == new.id)

    def choose(self, attempt: str) -> HandIn:
        """Make the one with this id count, at its own time, until the next is handed in."""
        found, counting = self._find(attempt), self._counting()
        if not counting or counting.id != found.id:
            self._save(replace(found, chosen_at=self._now))
        return found

    def _save(self, hand_in: HandIn, content: bytes | None = None) -> None:
        """Uploads and choices each have the day's limit."""
        if len(recent := self._in_last_day(choices=bool(hand_in.chosen_at))) >= self._most:
            message = tr(
                "You have reached the limit of {most} in 24 hours. You can try again at {time}.",
                most=self._most,
                time=time_text(self._team.course, recent[-self._most] + _DAY),
            )
            raise Denied(429, message)
        self._received.add(hand_in, content)
        self._team.unplaced.update(self._team.members)
        self._sent = self._received.sent_by(self._team.members)

    def _counting(self) -> HandIn | None:
        """The one that counts, or will once it is placed."""
        team, sent = self._team, self._sent
        if sent and not team.unplaced.isdisjoint(team.members):
            return sent[-1]
        if not sent or not team.senders:
            return None
        folder = team.folder(team.members[0])
        digest, placed_at = folder_digest(folder), submission_time(team.course, folder)
        same = [each for each in reversed(sent) if each.digest == digest]
        return max(same, key=lambda each: each.arrived == placed_at, default=None)

    def _find(self, attempt: str) -> HandIn:
        for each in self._sent:
            if each.id == attempt and not each.chosen_at:
                return each
        raise Denied(404, tr("You have no such attempt."))

    def _in_last_day(self, choices: bool) -> list[datetime]:
        times = (each.since for each in self._sent if bool(each.chosen_at) == choices)
        return [moment for moment in times if moment > self._now - _DAY]
