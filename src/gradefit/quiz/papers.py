"""A quiz on paper: a sheet for each student, and the key."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from gradefit.exercises.parts import Rng
from gradefit.gradebook.result import Student
from gradefit.pages.markdown import prose
from gradefit.pages.page import render
from gradefit.quiz.own_code import OwnCode
from gradefit.quiz.variants import FIGURE_INCHES, Option, Quiz, Secret, Variant

_FORMULA_AND_STOP = re.compile(r"<math\b(?:(?!</math>).)*</math>[.,?。，、？]")


@dataclass(frozen=True)
class Paper:
    student: Student
    variants: list[Variant]
    own_code: OwnCode | None
    spare: Variant  # without `own_code`, they explain a wrong answer to this
    wrong: Option


def deal_papers(
    quiz: Quiz,
    count: int,
    students: Sequence[Student],
    own_code: Mapping[str, OwnCode],
    secret: Secret,
) -> list[Paper]:
    """A student's paper does not depend on who else is in the class."""
    papers = []
    for student in students:
        rng = secret.rng(quiz.assignment, "paper", student.id)
        dealt = [_one_of(each[:count], rng) for each in quiz.variants.values()]
        first = next(iter(quiz.variants.values()))
        spare = _one_of(_spares(first, count, dealt[0])[:count], rng)
        wrong = next(option for option in spare.options if option.feedback)
        papers.append(Paper(student, dealt, own_code.get(student.id), spare, wrong))
    return papers


def _spares(variants: list[Variant], count: int, own: Variant) -> list[Variant]:
    """If possible, those that nobody is dealt, and whose answer is not that of `own`."""
    answer = own.options[own.right]
    unlike = [each for each in variants if each.options[each.right] != answer]
    return [each for each in unlike if each in variants[count:]] or unlike or variants


def _one_of(variants: list[Variant], rng: Rng) -> Variant:
    return variants[rng.integers(len(variants))]


def papers_and_key(quiz: Quiz, papers: Sequence[Paper]) -> tuple[str, str]:
    """Two pages of HTML. A figure is in the first just once, however many sheets show it."""
    shown = (each for paper in papers for each in (*paper.variants, paper.spare))
    drawn = dict.fromkeys(variant for variant in shown if variant.png)
    values = {"quiz": quiz, "papers": papers, "prose": cache(_for_print), "letters": "ABCD"}
    sheets = render(
        "quiz_papers.html",
        figures={variant: number for number, variant in enumerate(drawn)},
        images=[base64.b64encode(variant.png).decode() for variant in drawn],
        inches=FIGURE_INCHES,
        **values,
    )
    return sheets, render("quiz_key.html", **values)


def _for_print(text: str) -> Markup:
    """A browser would let the punctuation after a formula start a line."""
    markup = str(prose(text))
    return Markup(_FORMULA_AND_STOP.sub(r'<span class="unbroken">\g<0></span>', markup))
