"""Untidy habits of honest students, for any assignment. Like damage, each changes a `Work`."""

import re

from repair.notebooks import grading, own


def rewrite_answers(work, change):
    for cell in work.some("answer"):
        cell["source"] = change(cell["source"])
        work.answers = work.answers | {grading(cell)["grade_id"]: cell["source"]}


def add_cell(work, source):
    """Somewhere below the first test."""
    for test in work.some("test")[:1]:
        work.put(own(source), test, 1)


def unclosed_bracket(work):
    rewrite_answers(work, lambda source: f"{source}\nprint(len([1, 2])")


def full_width_bracket(work):
    rewrite_answers(work, lambda source: f"{source}\nprint（'done'）")


def prose_above(work):
    rewrite_answers(work, lambda source: f"Here is my answer\n{source}")


def absent_import(work):
    rewrite_answers(work, lambda source: f"import not_installed_here\n{source}")


def saves_elsewhere(work):
    line = "open('/content/drive/MyDrive/log.txt', 'w').write('ran')"
    rewrite_answers(work, lambda source: f"{line}\n{source}")


def timed(work):
    magic = work.rng.choice(["%%time", "%%capture"])
    rewrite_answers(work, lambda source: f"{magic}\n{source}")


def star_import(work):
    add_cell(work, "from math import *")


def changes_folder(work):
    add_cell(work, "%cd ..")


def strict_settings(work):
    add_cell(
        work, "import warnings, numpy\nwarnings.simplefilter('error')\nnumpy.seterr(all='raise')"
    )


def result_takes_the_name(work):
    for cell in work.some("answer"):
        if function := re.search(r"(?m)^def (\w+)", cell["source"]):
            work.put(own(f"{function[1]} = 0.5"), cell, 1)


# A cell magic must stay on top, so `timed` comes after the others that rewrite an answer.
HABITS = [
    unclosed_bracket,
    full_width_bracket,
    prose_above,
    absent_import,
    saves_elsewhere,
    timed,
    star_import,
    changes_folder,
    strict_settings,
    result_takes_the_name,
]


def habits_at_random(work):
    for habit in HABITS:
        if work.rng.random() < 0.35:
            habit(work)
