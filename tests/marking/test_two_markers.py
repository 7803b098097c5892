"""Two markers press random keys, while work is handed in again and the server is restarted.

The test keeps its own record of what each answer must have, from what the pages showed their
markers, and knows nothing of how changes are sent. After each step:

- what a page called saved is in the gradebook;
- no mark or comment has been replaced by a marker who had not been shown it;
- a mark on work that has changed counts for nothing until a marker has looked again.

Every few steps, both pages must come to show just what the gradebook has, without a key pressed.
"""

import random
import re
import shutil
import time
from dataclasses import dataclass, replace

import pytest
from classroom import results
from marking.marking_support import HOW, Marker, give, hand_in_as, opened, student
from support import gradefit

pytestmark = pytest.mark.slow

STEPS, STUDENTS = 60, 4
RESUBMISSIONS, RESTARTS, CHECKS = (19, 43), (27, 51), (10, 19, 35, 50, 59)
CELL = ("sums", "why")
READ_PAGE = """() => {
    const $ = (id) => document.getElementById(id);
    const isFailing = $("status").dataset.state === "failed" && !$("conflict").open;
    if ($("status").dataset.state === "saving" || isFailing) return null;
    if ($("answer").getAttribute("aria-busy") !== "false") return null;
    return {
        answer: $("answer").textContent, points: $("points").textContent,
        comment: $("comment").value, state: $("state").textContent, count: $("count").textContent,
        clash: $("conflict").open, finished: !$("finished").hidden,
        warned: $("meanwhile")?.hidden === false,
    };
}"""
# What the page showed at the moment of a key press, since it may change by itself at any time.
WATCH_KEYS = f"""() => addEventListener("keydown", () => {{
    window.atKey ??= ({READ_PAGE})();
}}, true)"""
WORTH = {"1": 2, "2": 3, "3": 5, "4": -1}


@dataclass(frozen=True)
class Given:
    """What an answer has. Work that has changed has no mark, whatever it had before."""

    attempt: int = 0
    points: float | None = None
    comment: str = ""


@dataclass
class Screen:
    number: int
    given: Given
    state: str
    count: str
    clash: bool
    finished: bool
    warned: bool


def look(marker):
    """The page, once it has nothing on its way."""
    return screen(marker.page.wait_for_function(READ_PAGE, polling=20).json_value())


def screen(seen):
    number, attempt = re.match(r"Number (\d+)(?: tries again (\d+))?", seen.pop("answer")).groups()
    points = seen.pop("points")
    given = Given(int(attempt or 0), None if points == "–" else float(points), seen.pop("comment"))
    return Screen(int(number), given, **seen)


class Term:
    def __init__(self, course, start, visit, seed):
        self.course, self.start, self.random = course, start, random.Random(seed)
        self.server = start()
        self.markers = [Marker(visit, self.server) for _ in range(2)]
        self.expected = dict.fromkeys(range(STUDENTS), Given())
        self.old_comments = {number: set() for number in range(STUDENTS)}
        self.may_undo = {number: set() for number in range(STUDENTS)}
        self.log = []
        for marker in self.markers:
            marker.page.evaluate(WATCH_KEYS)

    def step(self, number):
        who = self.random.randrange(2)
        if number in RESUBMISSIONS:
            self.work(who, ["f"])
            self.resubmit(look(self.markers[who]).number)
        if number in CHECKS:
            self.check_pages()
        if number in RESTARTS:
            self.work(who, [self.random.choice("123")], self.restart)
        elif self.random.random() < 0.3:
            self.collide(who)
        else:
            self.work(who, self.keys(number))

    def keys(self, number):
        draw = self.random
        return draw.choice(
            [
                draw.sample("1234", draw.randint(1, 3)),
                [draw.choice("0fxsk")],
                [draw.choice("fk")],
                ["p", str(draw.randint(1, 9)), "Enter"],
                ["c", "End", *f"w{number}", "Enter"],
                [draw.choice(["ArrowLeft", "ArrowRight"])],
                ["u"],
            ]
        )

    def collide(self, who):
        """Both go to one answer and begin alike, the second before their page has caught up."""
        first, second = self.markers[who], self.markers[1 - who]
        while look(second).number != look(first).number:
            second.press("ArrowRight")
        keys = self.random.sample("1234", 3)
        self.work(who, keys[:1])
        self.work(1 - who, keys)

    def work(self, who, keys, meanwhile=None):
        marker = self.markers[who]
        marker.press("Escape")  # they read any notice, and it ends a run of digits
        look(marker)
        marker.page.evaluate("window.atKey = null")
        self.log.append((who, keys))
        if meanwhile:
            meanwhile(marker, keys)
        else:
            for key in keys:
                marker.page.keyboard.press(key)
        after = look(marker)
        before = screen(marker.page.evaluate("window.atKey"))
        self.log.append((before, after))
        if after.clash:
            self.check_gradebook()  # nothing is replaced before the marker has chosen
            self.decide(who)
        elif not keys[0].startswith("Arrow"):
            self.take_note(who, keys, before.given, after)
        self.check_gradebook()

    def decide(self, who):
        marker = self.markers[who]
        while look(marker).clash:
            marker.page.wait_for_selector("#conflict-answer p")
            number = int(re.search(r"\d+", marker.page.inner_text("#conflict-answer"))[0])
            if self.random.random() < 0.5 and marker.page.is_visible("#insist"):
                self.log.append("insists")
                marker.page.click("#insist")
                shown = look(marker).given
                self.expected[number] = replace(shown, attempt=self.expected[number].attempt)
                self.may_undo[number].add(who)
            else:
                marker.page.click("#leave")

    def take_note(self, who, keys, before, after):
        """What the page calls saved is now expected, if its marker knew what it replaced."""
        number, key = after.number, keys[0]
        had, stored = self.expected[number], self.stored()[number]
        if key != "u":
            self.may_undo[number].add(who)
        if stored == had:
            # A key may have nothing to do on a page that has yet to catch up.
            assert after.warned or key == "u" or after.given in (before, had), "a change is lost"
            assert before != had or key in "1234sku" or self.is_obeyed(keys, stored)
            return
        assert stored == after.given, "the gradebook differs from what the page calls saved"
        if key == "u":
            assert stored.points == had.points or who in self.may_undo[number], "an undo wiped it"
        else:
            assert self.is_obeyed(keys, stored)
            assert before.attempt == had.attempt, "work was marked unseen"
            assert had.points in (stored.points, before.points), "a mark was replaced unseen"
            assert had.comment in (stored.comment, before.comment), "a comment was replaced unseen"
        if key in WORTH and had.points is None:
            fresh = replace(had, points=max(0, sum(map(WORTH.get, keys))))
            assert stored == fresh, "the ticks did not start afresh"
        if stored.points != had.points:
            self.may_undo[number] = {who}
        self.expected[number] = stored

    @staticmethod
    def is_obeyed(keys, stored):
        if keys[0] == "c":
            return stored.comment.endswith("".join(keys[2:-1]))
        wanted = (
            int(keys[1]) if keys[0] == "p" else {"0": 0, "f": 10, "x": None}.get(keys[0], "any")
        )
        return wanted in ("any", stored.points)

    def stored(self):
        """What the gradebook holds as final, read as `feedback` and `export` read it."""
        found, every = {}, results(self.course, "ps")
        for number in range(STUDENTS):
            result = every[student(number)]
            [mark] = [mark for mark in result.marks if mark.cell == "why"]
            comment = result.comments.get(CELL, "")
            is_old = "why" in result.look_again and comment in self.old_comments[number]
            points = None if mark.awaits_marker else mark.manual
            found[number] = Given(self.expected[number].attempt, points, "" if is_old else comment)
        return found

    def check_gradebook(self):
        assert self.stored() == self.expected

    def check_pages(self):
        marked = sum(given.points is not None for given in self.expected.values())
        for marker in self.markers:
            deadline = time.monotonic() + 30
            while True:
                seen = look(marker)
                given = self.expected[seen.number]
                state = "To mark" if given.points is None else "Marked"
                count, finished = f"{marked} of {STUDENTS} marked", marked == STUDENTS
                wanted = replace(seen, given=given, state=state, count=count, finished=finished)
                if seen == wanted:
                    break
                assert time.monotonic() < deadline, f"the page stays stale: {seen}, not {wanted}"
                marker.page.wait_for_timeout(200)

    def resubmit(self, number):
        attempt = self.expected[number].attempt + 1
        self.log.append(("resubmits", number))
        hand_in_as(self.course, number, why=f"Number {number} tries again {attempt}.")
        gradefit("grade", "--unconfined", cwd=self.course)
        self.old_comments[number].add(self.expected[number].comment)
        self.expected[number] = Given(attempt)
        self.check_gradebook()

    def restart(self, marker, keys):
        """Kill the server just after it has stored a change, so that the page never hears."""

        def lose_the_reply(route):
            route.fetch()
            self.server.kill()
            route.abort()

        self.log.append("restarts")
        marker.page.route("**/api/save", lose_the_reply, times=1)
        marker.page.keyboard.press(keys[0])
        marker.sees("#status", "not saved")
        self.server = self.start("--port", self.server.port)
        for each in self.markers:
            each.page.goto(self.server.address)


@pytest.fixture
def course(small_class, tmp_path):
    course = shutil.copytree(small_class, tmp_path / "course")
    with opened(course) as queues:
        for number in range(STUDENTS):  # so that the page can come to say that nothing waits
            give(queues.by_key[HOW], number, adjustment=4)
    return course


@pytest.mark.parametrize("seed", [1, 2])
def test_no_mark_is_lost_and_no_stale_one_is_shown_as_final(course, start, visit, seed):
    term = Term(course, start, visit, seed)
    try:
        for number in range(STEPS):
            term.step(number)
        term.check_pages()
    finally:
        print(*term.log[-12:], sep="\n")
    assert not [e for m in term.markers for e in m.seen.errors if "Failed to load" not in e]
