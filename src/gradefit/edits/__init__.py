"""The small edits that a teacher might make to a student's code. They know no exercise."""

from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter

from gradefit.edits import expressions, names, statements, typos
from gradefit.edits.code import Code, Edit, Vocabulary, applied

__all__ = ["Edit", "Vocabulary", "applied", "small_edits"]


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
    for edit in sorted(found, key=attrgetter("cost", "start")):
        if (edited := edit.applied_to(text)) not in seen:
            seen.add(edited)
            yield edit
