"""The small edits that a teacher might make to a student's code. They know no exercise."""

from contextlib import suppress

from gradefit.edits import expressions, names, statements, typos
from gradefit.edits.code import Code, Edit, Vocabulary

__all__ = ["Edit", "Vocabulary", "small_edits"]


def small_edits(text: str, vocabulary: Vocabulary) -> list[Edit]:
    """Every edit of one cell's code, the likeliest first. Some will not be valid Python."""
    try:
        code = Code(text)
    except SyntaxError as error:
        found = list(typos.edits(text, error))
    except (ValueError, RecursionError):
        return []
    else:
        found = []
        for kind in (expressions, names, statements):
            with suppress(Exception):  # code too odd for one kind must still get its mark
                found += kind.edits(code, vocabulary)
    distinct: dict[str, Edit] = {}
    for edit in sorted(found, key=lambda edit: (edit.cost, edit.start)):
        distinct.setdefault(edit.applied_to(text), edit)
    distinct.pop(text, None)
    return list(distinct.values())
