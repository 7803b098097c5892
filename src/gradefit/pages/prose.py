"""Markdown as HTML that is safe and needs nothing from outside the page."""

import html
import re
from pathlib import Path
from typing import Any

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from gradefit.notebooks import safe_html
from gradefit.notebooks.defuse import defuse_markdown
from gradefit.pages.formulas import MATHML, formula

Attachments = dict[str, dict[str, str]]

_clean = safe_html.cleaner(MATHML).clean
_CODE_OR_FORMULA = re.compile(
    r"<(pre|code)\b.*?</\1>|\$\$(?P<block>[^$]+)\$\$|(?<!\\)\$(?P<inline>[^$]+)\$", re.DOTALL
)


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
        return _CODE_OR_FORMULA.sub(_typeset, super().block_html(html))

    def _html_embed_images(self, html: str) -> str:
        """Tag by tag: nbconvert would close whatever a fragment opens, such as a folded hint."""
        embed = super()._html_embed_images
        return re.sub(r"<img\b[^>]*>", lambda tag: embed(tag[0]), html, flags=re.IGNORECASE)


def _typeset(found: re.Match[str]) -> str:
    tex = found["block"] or found["inline"]
    return formula(html.unescape(tex), block=bool(found["block"])) if tex else found[0]


def prose(source: str, attachments: Attachments | None = None) -> Markup:
    """Anyone's markdown. What cannot be shown safely as markup is shown as text."""
    renderer = _Renderer(escape=False, attachments=attachments)
    return _render(defuse_markdown(source, attachments), renderer)


def course_prose(source: str, attachments: Attachments | None, release: Path) -> Markup:
    """The instructor's markdown, with the released images that it names put into the page."""
    renderer = _Renderer(
        escape=False, attachments=attachments, embed_images=True, path=str(release)
    )
    return _render(source, renderer)


def _render(source: str, renderer: _Renderer) -> Markup:
    return Markup(_clean(MarkdownWithMath(renderer).render(source)))
