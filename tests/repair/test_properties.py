"""Seeded properties of repair alone. test_grading.py has them through the command line."""

import copy
from random import Random

import nbformat
from repair import damage
from repair.notebooks import (
    ANSWERS,
    RELEASE,
    TEXT_STUB,
    assert_well_formed,
    cell_named,
    hand_in,
    repaired,
    run_all,
    worked,
)

from gradefit.errors import NeedsAttention
from gradefit.repair import read_submission

# These need the engine's rule that a stub never overwrites an answer; a plain run lacks it.
NEEDS_ENGINE = (damage.answer_above, damage.answer_at_end)
ODD_VALUES = [
    *(None, True, -1, 1e999, 10**400, "", "x", "\ud800", "a\0b", "code", "q1", "# \\", "(" * 300),
    *([], [None], [["x"]], ["a", 1], {}, {"nbgrader": 1}, {"a": {"image/png": []}}),
    "'\\ud800 is not text \\0'",
    "x = " + "1 + " * 5000 + "1",
]


def test_any_mixture_of_damage_passes_the_same_tests(tmp_path):
    for seed in range(120):
        rng = Random(seed)
        answers = {name: text for name, text in ANSWERS.items() if rng.random() < 0.8}
        work = damage.Work("averages", RELEASE, answers, rng)
        kinds = damage.damage_at_random(work, leaving_out=NEEDS_ENGINE)
        folder = hand_in(tmp_path / str(seed), work.files())
        notebook = read_submission(folder, {"averages": RELEASE})["averages"].notebook

        assert_well_formed(notebook, RELEASE)
        clean = nbformat.from_dict(worked(answers=answers))
        assert run_all(notebook)[0] == run_all(clean)[0], (seed, kinds)
        for name in ("why", "when"):
            source = cell_named(notebook, name).source
            assert answers[name] in source if name in answers else source == TEXT_STUB, seed


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def test_any_json_gives_a_valid_notebook_or_a_cause(tmp_path):
    read = 0
    for seed in range(120):
        rng = Random(seed)
        work = damage.Work("averages", RELEASE, {"q1": ANSWERS["q1"]}, rng)
        if seed % 4 == 0:
            damage.format_3(work)
        for container in rng.choices(list(containers(work.notebook)), k=rng.randint(1, 30)):
            keys = range(len(container))
            if isinstance(container, dict):
                keys = [*container, "attachments", "level"]
            container[rng.choice(keys)] = copy.deepcopy(rng.choice(ODD_VALUES))
        try:
            repaired(tmp_path, work.notebook)
        except NeedsAttention as cause:
            assert "'averages.ipynb'" in str(cause)
        else:
            read += 1
    assert read > 60
