"""Drawing variants, and the audit of a question."""

from collections import Counter

import numpy as np
import pytest
from support import ROOT

from gradefit.quiz.authoring import Choice, fraction, number, question
from gradefit.quiz.variants import Secret, chances, draw_quiz, draw_variants

SECRET = Secret("for the tests")
QUIZ = """
from gradefit.quiz.authoring import Choice, question

@question
def double(rng):
    n = int(rng.integers(100, 400))
    return {}
"""
NEAR = "[(2 * n + d, 'No.') for d in (-3, -2, -1, 1, 2, 3)]"


def quiz_of(folder, choice, secret=SECRET):
    (folder / "grader_tests/ps1").mkdir(parents=True, exist_ok=True)
    (folder / "grader_tests/ps1/quiz.py").write_text(QUIZ.format(choice))
    return draw_quiz(folder, "ps1", secret)


@pytest.mark.parametrize("assignment", [f"hw{n}" for n in range(1, 7)])
def test_each_quiz_of_the_course_passes_its_audit(assignment):
    quiz = draw_quiz(ROOT, assignment, SECRET, wanted=30)
    assert quiz.faults == []
    assert 5 <= len(quiz.variants) <= 7
    assert any(name.startswith("derive") for name in quiz.variants)
    assert any(variants[0].choice.figure for variants in quiz.variants.values())
    for variant in (each for variants in quiz.variants.values() for each in variants):
        assert len({option.text for option in variant.options}) == 4
        assert [n for n, o in enumerate(variant.options) if not o.feedback] == [variant.right]
    if assignment == "hw2":  # or a friend's answer would usually do
        costs = Counter(variant.choice.right for variant in quiz.variants["work_out_the_cost"])
        assert max(costs.values()) <= costs.total() / 4


def test_variants_follow_the_secret_and_spread_the_right_option(tmp_path):
    def drawn(secret):
        quiz = quiz_of(tmp_path, f"Choice(f'Double {{n}}', 2 * n, {NEAR})", secret)
        assert quiz.faults == []
        return [(v.choice.text, v.options, v.right) for v in quiz.variants["double"][:20]]

    ours = drawn(SECRET)
    assert ours == drawn(SECRET) != drawn(Secret("another course's"))
    assert min(np.bincount([place for _, _, place in ours], minlength=4)) >= 3
    assert all(options[place].text == str(2 * int(text[-3:])) for text, options, place in ours)


def test_a_quiz_may_lie_beside_tests_that_are_one_file(tmp_path):
    (tmp_path / "grader_tests").mkdir()
    (tmp_path / "grader_tests/ps1.py").touch()
    quiz = quiz_of(tmp_path, f"Choice(f'Double {{n}}', 2 * n, {NEAR})")
    assert len(quiz.variants["double"]) == 100


@pytest.mark.parametrize(
    ("choice", "fault"),
    [
        ("None", "returns None"),
        (f"f'{{n}}', n, {NEAR}", "returns no Choice"),
        (f"Choice('Double it', 2 * n, {NEAR})", "1 of 20 variants. Mostly, it repeats"),
        (f"Choice(f'{{n}}', n + 1 / 3, {NEAR})", "over 3 significant digits"),
        (f"Choice(f'{{n}}', float('nan'), {NEAR})", "over 3 significant digits"),
        (f"Choice(f'{{n}}', 2 * n + 1, {NEAR})", "a mistake gives the right answer"),
        ("Choice(f'{n}', n, [(1, 'No.'), (1.0, 'No.'), (2, 'No.')])", "fewer than 3 wrong"),
        ("Choice(f'{n}', n, [(1, 'No.'), (2, ''), (3, 'No.')])", "no feedback"),
        (f"Choice(f'{{n}}', 2 * n, {NEAR}, figure=print)", "no alt text"),
        ("Choice(f'{n}', 'a long one', [(c, 'No.') for c in 'xyz'])", "the longest is right 100%"),
        ("Choice(f'{n}', n, [(n + d, 'No.') for d in (1, 2, 3)])", "the smallest is right 100%"),
    ],
)
def test_the_audit_names_what_is_wrong_with_a_question(tmp_path, choice, fault):
    assert fault in "\n".join(quiz_of(tmp_path, choice).faults)


def test_a_wrong_answer_that_is_not_neat_is_never_an_option():
    @question
    def ask(rng):
        wrong = [(answer, "No.") for answer in (1, 2, 3, np.pi, np.inf)]
        return Choice(f"{rng.integers(5)}", 4, wrong)

    variants, _ = draw_variants(ask, SECRET.rng())
    assert {option.text for each in variants for option in each.options} == set("1234")


def test_an_option_that_shares_a_part_with_every_other_stands_out():
    assert chances(["(1, 2)", "(1, 3)", "(4, 2)", "(1, 5)"], right=0)[3, 3] == 1


def test_numbers_are_written_without_round_off():
    assert number([0.1 + 0.2, -1e-12, np.int64(-3)]).split() == ["(0.3,", "0,", "−3)"]
    assert [fraction(x) for x in (-2 / 3, 1.0, np.pi)] == ["−2/3", "1", "3.14159265"]
