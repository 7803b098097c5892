"""TeX as MathML, which browsers typeset with no script and no network."""

import html
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

LONGEST_FORMULA = 2_000

_STYLING = {"displaystyle", "mathcolor", "mathvariant", "scriptlevel"}
_PLAIN = "mi mn mtext mrow msqrt mroot msub msup msubsup mstyle mphantom mpadded mtable mtr"
MATHML = dict.fromkeys(_PLAIN.split(), _STYLING) | {
    "math": {"display"},
    "menclose": {"notation"},
    "mfrac": {"linethickness"},
    "mo": _STYLING | {"fence", "form", "lspace", "maxsize", "minsize", "rspace", "stretchy"},
    "mover": {"accent"},
    "mspace": {"width"},
    "mtd": {"columnalign"},
    "munder": {"accentunder"},
    "munderover": {"accent", "accentunder"},
}

_DEFINES_MACRO = re.compile(r"\\(def|(re)?new(command|environment)|DeclareMathOperator)")
_ALIGNED = re.compile(r"(\\(?:begin|end))\{(?:aligned|split)\}")


def formula(tex: str, block: bool) -> str:
    """MathML, or the TeX itself as text where it cannot be converted faithfully."""
    try:
        return _mathml(tex, block)
    except Exception:  # the converter raises many kinds, with no common base
        return f"<code>{html.escape(tex.strip())}</code>"


def _mathml(tex: str, block: bool) -> str:
    if len(tex) > LONGEST_FORMULA or _DEFINES_MACRO.search(tex):
        raise ValueError("macros can expand without limit")
    # The converter lines up `align*`, but not the forms of it that go inside a formula.
    root = convert_to_element(
        _ALIGNED.sub(r"\1{align*}", tex), display="block" if block else "inline"
    )
    for element in list(root.iter()):
        # Its own serialiser leaves `<` in \text{} unescaped, so ours starts from plain characters.
        element.text = html.unescape(element.text or "")
        if re.match(r"\\[A-Za-z]", element.text):
            raise ValueError("unknown command")
        if element.tag == "mrow":
            _space_function_names(element)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _space_function_names(row: Element) -> None:
    """Otherwise `log x` comes out as one word."""
    for index in reversed(range(1, len(row))):
        before, after = row[index - 1], row[index]
        if _is_function(before) != _is_function(after) and "mo" not in (before.tag, after.tag):
            row.insert(index, Element("mspace", width="0.17em"))


def _is_function(element: Element) -> bool:
    name = element[0] if element.tag in ("msub", "msup") and len(element) else element
    return name.tag == "mi" and re.fullmatch("[a-z]{2,}", name.text or "") is not None
