"""The small edits that a teacher might make to a student's code. They know no exercise."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from gradefit.edits import expressions, names, statements, typos
from gradefit.edits.code import Code, Edit, Vocabulary, applied, combined

__all__ = ["Edit", "Vocabulary", "applied", "small_edits"]

_DEAREST_REPEATED = 2.1


def small_edits(text: str, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Every edit of one cell's code, the likeliest first. Some will not be valid Python."""
    try:
        code = Code(text)
    except SyntaxError as error:
        found = list(typos.edits(text, error))
    except (ValueError, RecursionError):
        return
    else:
        found = []
        for kind in (expressions, names, statements):
            with suppress(Exception):  # code too odd for one kind must still get its mark
                found += kind.edits(code, vocabulary)
    seen = {text}
    for edit in sorted([*found, *_repeated(text, found)], key=lambda e: (e.cost, -e.start)):
        if (edited := edit.applied_to(text)) not in seen:
            seen.add(edited)
            yield edit


def _repeated(text: str, edits: list[Edit]) -> Iterator[Edit]:
    """One slip made several times: the same likely edit everywhere, or in two places running."""
    alike = defaultdict(list)
    for edit in sorted(edit for edit in edits if edit.cost <= _DEAREST_REPEATED):
        old = text[edit.start : edit.end]
        change = ("", edit.new[len(old) :]) if edit.new.startswith(old) else (old, edit.new)
        alike[change].append(edit)
    for same in (same for same in alike.values() if len(same) > 1):
        for group in (same, *pairwise(same)):
            if all(one.end < other.start for one, other in pairwise(group)):
                cost = max(edit.cost for edit in group) + (0.6 if group is same else 1)
                yield combined(text, group, cost)
