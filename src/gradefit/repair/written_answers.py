"""Bringing a written answer to its cell from wherever it was typed.

nbgrader gives an unchanged stub 0 and "No response", and no marker looks at it. A marker shown
text that is no answer loses a moment; so doubt goes the student's way.
"""

import ast
import re
from collections.abc import Callable
from itertools import takewhile

from gradefit.languages import CODE_STUBS
from gradefit.notebooks.parsing import parse
from gradefit.notebooks.syntax import used_names
from gradefit.repair.additions import added_prose
from gradefit.repair.compared_cells import Cell, ReleasedCell, Role, Slot, is_code
from gradefit.repair.messages import Log, Repair
from gradefit.runtime.wording import tr, translatable

FROM_AFAR = translatable(
    "*Found elsewhere in the notebook; it may not be meant for this question:*"
)
_POINTER = re.compile(
    r".{0,40}(\b(see|cell|answer|is)\b.{0,20}\b(below|above|next)\b.{0,20}|[:：]\**)"
    r"|.{0,10}([见見在如看].?[上下]|[上下][一面方].{0,4}(单元格|儲存格)).{0,10}"
)
_NUMBERED = re.compile(
    r"\b(q|questions?|answers?)[ _#]{0,2}\d|\bwritten[ _](answer|question)"
    r"|(问题|問題|答案) ?[\d一二三]|第 ?[\d一二三] ?[题題问問]|[简簡]答[题題]",
    re.I,
)
_LIST = re.compile(r"^\W{0,4}[2b][.):、）：．]", re.M)

_SENTENCE = re.compile(r"(?:\b[^\W\d]{1,30}[,.;:']?\s{1,3}){2}[^\W\d]|[\u2e80-\ud7af]{4}")
_COMMENT = re.compile(r"(?:^|\s)#+(.*)")
_CODE_LINE = re.compile(r"\s*([!%]|(def|class|import|from|for|if|while|return|pip)\b|[\w.]+[(\[])")


def gather_written_answers(slots: list[Slot], log: Log) -> None:
    questions = {slot: r for slot in slots if (r := slot.released) and r.role is Role.WRITTEN}
    wanting = [slot for slot, stub in questions.items() if _wants_answer(slot.cell, stub)]
    if not wanting and not any(slot.copy_of in questions.values() for slot in slots):
        return
    asked = {name for slot in slots if slot.released for name in slot.released.asks_for}
    own = [slot for slot in slots if not slot.released and slot.holds_work]
    prose = {
        slot: text
        for slot in own
        if not (slot.cell.defined & asked and is_code(slot.cell)) and (text := _prose_in(slot.cell))
    }
    answers = {slot.cell.lines for slot in questions}
    near = {slot: _neighbours(slot, slots) for slot in wanting}
    taken = {other for neighbours in near.values() for other in neighbours}

    for slot, stub in questions.items():
        texts = {s: s.cell.source for s in own if s.copy_of is stub and s not in taken}
        heading = ""
        if slot in wanting:
            in_code = stub.cell_type == "code"  # then the answer is code too
            texts |= {
                s: s.cell.source if in_code or s.copy_of is stub else prose[s]
                for s in near[slot]
                if s in prose or ((in_code or s.copy_of is stub) and s.holds_work)
            }
            texts |= _typed_into_question(slot, slots)
            if not texts:
                afar = _further_off(slot, stub, slots, prose, taken)
                afar = [s for s in afar if not s.copy_of and s.cell.lines not in answers]
                texts, heading = {s: prose[s] for s in afar}, tr(FROM_AFAR)
                texts |= {s: s.cell.source for s in own if stub.asks_for & s.cell.defined}
        if texts:
            in_order = {s: texts[s] for s in slots if s in texts}
            slot.cell = _joined(slot.cell, stub, heading, in_order)
            log.add(Repair.WRITTEN_ELSEWHERE, stub.grade_id)
        elif _is_blank(slot.cell, stub):
            slot.cell = stub


def _is_blank(cell: Cell, stub: ReleasedCell) -> bool:
    commented_out = stub.cell_type != "code" and cell.uncommented == stub.uncommented
    return not cell.lines or stub.is_untouched(cell) or commented_out


def _wants_answer(cell: Cell, stub: ReleasedCell) -> bool:
    """Whether an answer is blank, or no more than "See below"."""
    new = " ".join(line for line in cell.lines if line not in stub.lines)
    return _is_blank(cell, stub) or bool(_POINTER.fullmatch(new.lower()))


def _neighbours(slot: Slot, slots: list[Slot]) -> list[Slot]:
    """The student's cells on either side, up to the next released cell that they could see."""
    return _around(slot, slots, lambda other: not other.released or other.put_back)


def _typed_into_question(slot: Slot, slots: list[Slot]) -> dict[Slot, str]:
    """What was typed into an unlocked question. A locked one's additions are a cell apart."""
    above = (other for other in reversed(slots[: slots.index(slot)]) if other.released)
    question = next(above, None)
    original = question.released if question else None
    if not question or not original or original.role is not Role.FREE or not question.holds_work:
        return {}
    text = added_prose(question.cell, original) if original.cell_type != "code" else ""
    return {question: text} if text else {}


def _around(slot: Slot, slots: list[Slot], goes_on: Callable[[Slot], bool]) -> list[Slot]:
    position = slots.index(slot)
    sides = (slots[:position][::-1], slots[position + 1 :])
    return [other for side in sides for other in takewhile(goes_on, side) if not other.released]


def _is_ungraded(slot: Slot) -> bool:
    return not slot.released or slot.released.role in (Role.GIVEN, Role.FREE)


def _further_off(
    slot: Slot, stub: ReleasedCell, slots: list[Slot], prose: dict[Slot, str], taken: set[Slot]
) -> list[Slot]:
    """Prose in the question's section, at the end of the notebook, or that names a question."""
    section = _around(slot, slots, _is_ungraded)
    ending = [other for other in takewhile(_is_ungraded, reversed(slots)) if other in prose]
    # An ending that answers the last question may answer the others too, if it is in parts.
    in_parts = len(ending) > 1 or any(_LIST.search(prose[other]) for other in ending)
    return [
        other
        for other, text in prose.items()
        if (other in section and other not in taken)
        or (other in ending and (in_parts or other not in taken))
        or (stub.grade_id in text and len(stub.grade_id) > 5)
        or (_NUMBERED.search(text) and (other in ending or other not in taken))
    ]


def _joined(cell: Cell, stub: ReleasedCell, heading: str, texts: dict[Slot, str]) -> Cell:
    """The answer cell with `texts` in it. Their own cells stay, so copied code must not run."""
    if stub.cell_type == "code":
        copied = "\n".join([tr("Found in other cells:"), *texts.values()]).split("\n")
        return Cell("code", "\n".join([cell.source, *(f"# {line}" for line in copied)]))
    parts = [heading] if _is_blank(cell, stub) else [cell.source, heading]
    pictures = dict(cell.attachments)
    for number, (slot, text) in enumerate(texts.items()):
        for name, picture in slot.cell.attachments.items():
            # Every pasted picture is called image.png.
            new_name = name if pictures.get(name, picture) == picture else f"{number}-{name}"
            text = text.replace(f"attachment:{name}", f"attachment:{new_name}")
            pictures[new_name] = picture
        parts.append(text)
    source = "\n\n".join(dict.fromkeys(part for part in parts if part))
    return Cell(stub.cell_type, source, attachments=pictures)


def _prose_in(cell: Cell) -> str:
    """The prose in a cell, as markdown. It is empty if there is none."""
    if cell.cell_type != "code":
        return cell.source.strip()
    if not cell.lines:
        return ""
    tree = parse(cell.source)
    if tree is None:
        sentences = (line for line in cell.lines if not _CODE_LINE.match(line))
        is_prose = any(map(_SENTENCE.search, sentences)) and not _defines_function(cell)
        return cell.source.strip() if is_prose else ""
    comments = [found[1].strip() for line in cell.lines if (found := _COMMENT.search(line))]
    strings = [text for node in tree.body if (text := _text_of(node)) is not None]
    if len(strings) == len(tree.body):  # nothing but words
        words = [text for text in comments if not _is_commented_code(text)] + strings
        return "\n".join(words).strip()
    remarks = [text for text in comments if not _is_commented_code(text)] + _printed(tree)
    if any(map(_SENTENCE.search, remarks + strings)) and not _defines_function(cell):
        return f"````python\n{cell.source.strip()}\n````"
    return ""


def _defines_function(cell: Cell) -> bool:
    return any(line.startswith(("def ", "class ")) for line in cell.lines)


def _is_commented_code(comment: str) -> bool:
    if comment in CODE_STUBS:
        return True
    return bool(re.search(r"[(=]|^(import|from|!|%)", comment) and parse(comment))


def _text_of(node: ast.stmt) -> str | None:
    """The text of `"..."`, or of `answer = "..."` where that is a sentence."""
    match node:
        case ast.Expr(value=ast.Constant(value=str(text))):
            return _valid(text)
        case ast.Assign(value=ast.Constant(value=str(text))) if _SENTENCE.search(text):
            return _valid(text)
    return None


def _valid(text: str) -> str:
    """The text without what a notebook cannot hold, which a literal's escapes can spell."""
    return re.sub("[\0\r\ud800-\udfff]", "", text)


def _printed(tree: ast.Module) -> list[str]:
    calls = (node for node in tree.body if isinstance(node, ast.Expr))
    said = (call for call in calls if "get_ipython" not in used_names([call]))  # not a magic
    parts = (part for call in said for part in ast.walk(call))
    return [p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str)]
