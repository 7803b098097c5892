"""Markdown as safe, self-contained HTML, with TeX as MathML, which needs no script."""

import html
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath

from gradefit.notebooks import safe_html
from gradefit.notebooks.defuse import defuse_markdown
from gradefit.runtime.wording import tr

Attachments = dict[str, dict[str, str]]

_CODE_OR_FORMULA = re.compile(
    r"<(pre|code)\b.*?</\1>|\$\$(?P<block>[^$]+)\$\$|(?<!\\)\$(?P<inline>[^$]+)\$", re.DOTALL
)
_IMAGE_SOURCE = re.compile(
    r"""(<img\s(?>="[^"]*"|[^<>])*?(?<=\s)src\s*=\s*)("[^"]*"|'[^']*'|[^\s>]*)""", re.IGNORECASE
)
_IMAGE_WITHOUT_ALT = re.compile(r"<img\s(?![^<>]*\balt\s*=)", re.IGNORECASE)
LONGEST_FORMULA = 2_000

_STYLING = {"displaystyle", "mathcolor", "mathvariant", "scriptlevel"}
_PLAIN = "mi mn mtext mrow msqrt mroot msub msup msubsup mstyle mphantom mpadded mtable mtr"
MATHML = dict.fromkeys(_PLAIN.split(), _STYLING) | {
    "math": {"display", "tabindex"},
    "menclose": {"notation"},
    "mfrac": {"linethickness"},
    "mo": _STYLING | {"fence", "form", "lspace", "maxsize", "minsize", "rspace", "stretchy"},
    "mover": {"accent"},
    "mspace": {"width"},
    "mtd": {"columnalign"},
    "munder": {"accentunder"},
    "munderover": {"accent", "accentunder"},
}
_clean = safe_html.cleaner(MATHML).clean

_DEFINES_MACRO = re.compile(r"\\(def|(re)?new(command|environment)|DeclareMathOperator)")
_ALIGNED = re.compile(r"(\\(?:begin|end))\{(?:aligned|split)\}")


class _Renderer(IPythonRenderer):
    def heading(self, text: str, level: int, **attrs: Any) -> str:
        level = min(level + 2, 6)  # under the page's own headings
        return f"<h{level}>{text}</h{level}>\n"

    def inline_math(self, body: str) -> str:
        return formula(body, block=False)

    def block_math(self, body: str) -> str:
        return formula(body, block=True)

    def latex_environment(self, name: str, body: str) -> str:
        return formula(f"\\begin{{{name}}}{body}\\end{{{name}}}", block=True)

    def block_html(self, html: str) -> str:
        """Jupyter also typesets formulas inside HTML, as in a folded hint."""
        return _CODE_OR_FORMULA.sub(_typeset, self.inline_html(html)) + "\n"

    def inline_html(self, html: str) -> str:
        """nbconvert would miss pasted pictures, and close any tag that is left open."""
        return _IMAGE_SOURCE.sub(self._with_picture, html)

    def image(self, text: str, url: str, title: str | None = None) -> str:
        source = self._picture_at(url)
        return html.escape(url) if source is None else super().image(text, source, title)

    def _with_picture(self, tag: re.Match[str]) -> str:
        source = self._picture_at(html.unescape(tag[2].strip("\"'")))
        if source is None:
            return html.escape(tag[0])  # as text, so that the reader sees what is lacking
        return f'{tag[1]}"{html.escape(source)}"'

    def _picture_at(self, address: str) -> str | None:
        """A data URL for a pasted or released picture. None if the cell lacks the pasted one."""
        for each in (address, unquote(address)):
            with suppress(InvalidNotebook):
                return self._embed_image_or_attachment(each)
        return None


def _typeset(found: re.Match[str]) -> str:
    tex = found["block"] or found["inline"]
    return formula(html.unescape(tex), block=bool(found["block"])) if tex else found[0]


def prose(
    source: str, attachments: Attachments | None = None, release: Path | None = None
) -> Markup:
    """Anyone's markdown. What cannot be shown safely as markup is shown as text.

    Give `release` only for the instructor's, to have the images that it names put into the page.
    """
    renderer = _Renderer(
        escape=False, attachments=attachments, embed_images=bool(release), path=str(release or "")
    )
    try:
        markdown = source if release else defuse_markdown(source, attachments)
        return Markup(_clean(for_screen_readers(MarkdownWithMath(renderer).render(markdown))))
    except Exception:  # one text that will not render must not cost the reader the page
        return Markup("<pre>{}</pre>").format(source)


def for_screen_readers(fragment: str) -> str:
    """Give each picture a name, and make a table's empty corner a plain cell. Clean it after."""
    named = _IMAGE_WITHOUT_ALT.sub(f'<img alt="{tr("Figure")}" ', fragment)
    return re.sub(r"<th\b[^<>]*></th>", "<td></td>", named)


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
    if block:
        root.set("tabindex", "0")  # so that the keyboard can scroll a wide one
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
