"""Drawing the variants of an assignment's questions from the course's secret, and auditing them."""

import hashlib
import io
import re
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.exercises.loading import load_beside_tests
from gradefit.exercises.parts import Rng
from gradefit.names import TESTS_PACKAGE
from gradefit.quiz.authoring import Choice, Question
from gradefit.release.blueprint import instructors_code
from gradefit.runtime.values import Array
from gradefit.selfcheck.fonts import allow_chinese

SECRET_FILE = "attempts/.quiz-secret"  # git ignores that folder, and the class's backup holds it
USUAL_VARIANTS, MOST_VARIANTS = 20, 100
FIGURE_INCHES = 3.3, 1.6
_MOST_TRIES = 500  # for one more variant
_MOST_DIGITS = 3  # significant ones, in a number to work with by hand
_MOST_BY_GUESSING = 0.5
_ARRANGEMENTS = 12  # of a variant's options, from which the least guessable is taken

OPTIONS = 4
# The guesses that go by each cue, from its lowest rank to its highest. Nobody tries the blank ones.
GUESSES = (
    ("the first", "the second", "the third", "the last"),
    ("the shortest", "", "", "the longest"),
    ("the smallest", "", "", "the largest"),
    ("the least like the others", "", "", "the most like the others"),
)
_MARKUP = re.compile(r"\\[a-zA-Z]+|[${}^_`\s]")
_TOKEN = re.compile(r"−?\d[\d./]*|\\?[a-zA-Z]+|\S")
_NUMBER = re.compile(r"(−?\d+\.?\d*)(?:/(\d+))?")


@dataclass(frozen=True)
class Secret:
    """The course's own, from which every random choice in its quizzes comes."""

    text: str = field(repr=False)

    @classmethod
    def of(cls, course: Course) -> "Secret":
        """It is made on first use, and never replaced."""
        path = course.root / SECRET_FILE
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.touch(0o600, exist_ok=False)
            path.write_text(f"{secrets.token_hex(32)}\n", "utf-8")
        text = path.read_text("utf-8-sig", "replace").strip()
        if not re.fullmatch("[0-9a-f]{64}", text):
            raise GradefitError(f"{path} is damaged. Restore it, or delete it to get new variants.")
        return cls(text)

    def rng(self, *purpose: str) -> Rng:
        """A generator that is always the same for this purpose."""
        digest = hashlib.sha256(ascii((self.text, purpose)).encode()).digest()
        return np.random.default_rng(list(digest))


class Option(NamedTuple):
    text: str
    feedback: str = ""


@dataclass(frozen=True, eq=False)
class Variant:
    """A question with its numbers drawn, and its options in order."""

    choice: Choice
    options: list[Option]
    right: int

    @cached_property
    def guesses(self) -> Array:
        """The chance that each of GUESSES is right."""
        return chances([option.text for option in self.options], self.right)

    @cached_property
    def png(self) -> bytes:
        """Its figure, or nothing."""
        if self.choice.figure is None:
            return b""
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        allow_chinese()
        content = io.BytesIO()
        with instructors_code(), rc_context({"font.size": 8}):
            figure = Figure(FIGURE_INCHES, layout="constrained")
            self.choice.figure(figure.add_subplot())
            figure.savefig(content, format="png", dpi=200)
        return content.getvalue()


@dataclass(frozen=True)
class Quiz:
    assignment: str
    variants: dict[str, list[Variant]]  # by question
    faults: list[str]


class _Unfit(Exception):
    """Why some numbers make no variant."""


def quiz_file(assignment: str) -> Path:
    return Path(TESTS_PACKAGE, assignment, "quiz.py")


def draw_quiz(root: Path, assignment: str, secret: Secret, wanted: int = USUAL_VARIANTS) -> Quiz:
    """Draw and audit every variant that the course could get. Fewer than `wanted` is a fault."""
    quiz = Quiz(assignment, {}, [])
    with instructors_code(), np.errstate(all="ignore"):
        for each in _load_questions(root, assignment):
            variants, obstacle = draw_variants(each, secret.rng(assignment, each.name))
            quiz.variants[each.name] = variants
            faults = list(_giveaways(variants))
            if len(variants) < wanted:
                faults.append(f"it has {len(variants)} of {wanted} variants. Mostly, {obstacle}.")
            quiz.faults.extend(f"{assignment}, question {each.name}: {fault}" for fault in faults)
    return quiz


def _load_questions(root: Path, assignment: str) -> list[Question]:
    module = load_beside_tests(root, assignment, "quiz")
    return [each for each in vars(module).values() if isinstance(each, Question)]


def draw_variants(question: Question, rng: Rng) -> tuple[list[Variant], str]:
    """The sound variants, and the commonest reason why there are no more."""
    variants: dict[tuple[str, str], Variant] = {}
    guessed = np.zeros((len(GUESSES), OPTIONS))
    obstacles = Counter[str]()
    while len(variants) < MOST_VARIANTS and obstacles.total() < _MOST_TRIES:
        try:
            if not isinstance(choice := question.draw(rng), Choice):
                raise _Unfit("it returns None" if choice is None else "it returns no Choice")
            if (choice.text, choice.alt) in variants:
                raise _Unfit("it repeats an earlier variant")
            variant = _least_guessable(choice, _wrong_options(choice), guessed, rng)
        except _Unfit as reason:
            obstacles[str(reason)] += 1
            continue
        variants[choice.text, choice.alt] = variant
        guessed += variant.guesses
        obstacles.clear()
    return list(variants.values()), max(obstacles, key=obstacles.__getitem__, default="")


def _wrong_options(choice: Choice) -> list[Option]:
    """Those that can be shown. Raises _Unfit if the variant is not sound."""
    right = choice.show(choice.right)
    # Of two mistakes that give the same answer, the first gives the feedback.
    wrong = {choice.show(answer): feedback for answer, feedback in reversed(choice.wrong)}
    neat = [Option(text, feedback) for text, feedback in wrong.items() if _is_neat(text)]
    if not all(map(_is_neat, (choice.text, choice.alt, right))):
        raise _Unfit(f"a number has over {_MOST_DIGITS} significant digits")
    if right in wrong:
        raise _Unfit("a mistake gives the right answer")
    if len(neat) < OPTIONS - 1:
        raise _Unfit(f"fewer than {OPTIONS - 1} wrong answers are neat and distinct")
    if not all(wrong.values()):
        raise _Unfit("a wrong answer has no feedback")
    if choice.figure and not choice.alt:
        raise _Unfit("the figure has no alt text")
    return neat


def _is_neat(text: str) -> bool:
    digits = (found.replace(".", "").strip("0") for found in re.findall(r"\d+\.?\d*", text))
    is_finite = not re.search(r"\b(nan|inf)\b", text)
    return is_finite and all(len(each) <= _MOST_DIGITS for each in digits)


def _least_guessable(choice: Choice, wrong: list[Option], guessed: Array, rng: Rng) -> Variant:
    """The options and order that least reward the guesses which have paid so far."""
    arranged = []
    for _ in range(_ARRANGEMENTS):
        options = [wrong[index] for index in rng.permutation(len(wrong))[: OPTIONS - 1]]
        place = int(rng.integers(OPTIONS))
        options.insert(place, Option(choice.show(choice.right)))
        arranged.append(Variant(choice, options, place))
    return min(arranged, key=lambda variant: float(np.sum(guessed * variant.guesses)))


def _giveaways(variants: Sequence[Variant]) -> Iterator[str]:
    if len(variants) < OPTIONS:  # too few to have a pattern
        return
    shares = np.mean([variant.guesses for variant in variants], axis=0)
    for guess, share in zip(np.ravel(GUESSES), shares.ravel(), strict=True):
        if guess and share > _MOST_BY_GUESSING:
            yield f"choosing {guess} is right {share:.0%} of the time. Add other wrong answers."


def chances(options: Sequence[str], right: int) -> Array:
    """The chance that each of GUESSES is right, by the look of the options. Ties share it."""
    tokens = [set(enumerate(_TOKEN.findall(option))) for option in options]
    measures = np.array(
        [
            range(OPTIONS),
            [len(_MARKUP.sub("", option)) for option in options],
            [_first_number(option) for option in options],
            [sum(len(own & other) for other in tokens if other is not own) for own in tokens],
        ]
    )
    ranks = np.sort(measures) == measures[:, [right]]
    return np.asarray(ranks / ranks.sum(axis=1, keepdims=True))


def _first_number(option: str) -> float:
    found = _NUMBER.search(option)
    return float(found[1].replace("−", "-")) / (int(found[2] or 1) or 1) if found else 0
