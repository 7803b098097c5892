import re

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from pages import planted
from pages.planted import PIXEL
from support import ROOT

from gradefit.exercises.verdict import Plot
from gradefit.notebooks.defuse import defuse
from gradefit.pages import chart as picture
from gradefit.pages.markdown import formula, prose
from gradefit.pages.page import duration, percent, points, with_code


def test_formulas_become_mathml():
    html = prose("If $a<b$ then $$\\frac{1}{m}$$")
    assert "<mi>a</mi><mo>&lt;</mo><mi>b</mi>" in html
    assert '<math display="block" tabindex="0"><mrow><mfrac>' in html


def test_formulas_inside_html_are_typeset_but_not_inside_code():
    html = prose("<details><summary>Hint</summary>$x^2$ <code>$y$</code></details>")
    assert "<msup>" in html and "<code>$y$</code>" in html


def test_aligned_rows_become_a_table():
    assert formula(r"\begin{aligned}a&=b\\c&=d\end{aligned}", block=True).count("<mtr>") == 2


def test_text_in_a_formula_stays_text():
    assert "<mtext>&lt;b&gt;x&lt;/b&gt;</mtext>" in prose(r"$\text{<b>x</b>}$")


@pytest.mark.parametrize("tex", [r"\nosuch{x}", r"x^", r"\def\a{\a\a}\a", "x+" * 2000])
def test_what_cannot_be_converted_is_shown_as_tex(tex):
    assert formula(tex, block=False) == f"<code>{tex}</code>"


@pytest.mark.parametrize("path", sorted(ROOT.glob("release/*/*.ipynb")), ids=lambda path: path.stem)
def test_every_formula_of_the_course_converts(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown"]
    html = "".join(prose(cell.source, None, path.parent) for cell in cells)
    assert "<math" in html
    assert not re.findall(r".{0,30}\\[A-Za-z]{2,}.{0,30}", html)


def test_only_the_instructor_can_embed_a_released_image(tmp_path):
    (tmp_path / "map.png").write_text(PIXEL)
    assert 'src="data:image/png' in prose("![map](map.png)", None, tmp_path)
    assert 'src="data:image/png' in prose('<img alt="a < b > c" src=map.png>', None, tmp_path)
    assert "data:" not in prose(f'<img src="{tmp_path}/map.png">')
    assert "<img" not in prose(f"![map]({tmp_path}/map.png)")


def test_html_stays_open_across_markdown(tmp_path):
    (tmp_path / "map.png").write_text(PIXEL)
    source = "<details><summary>Hint</summary>\n\nSee <b>this</b> <img src='map.png'>\n\n</details>"
    folded = prose(source, None, tmp_path).partition("</details>")[0]
    assert "<b>this</b>" in folded and 'src="data:image/png' in folded


def test_markdown_that_will_not_render_is_shown_as_text(tmp_path):
    source = "<b> ![map](attachment:map.png)"
    assert prose(source, {"map.png": {}}, tmp_path) == f"<pre>&lt;b&gt;{source[3:]}</pre>"


def drawn(yours, right=((0, 0), (10, 10))):
    return picture.lay_out(Plot("x", "y", [], yours, right))


def test_both_lines_share_the_axes():
    shown = drawn([[0, 10], [10, 0]])
    (left, low), (right, high) = shown.right
    assert shown.yours == [(left, high), (right, low)]
    assert picture.LEFT < left < right < picture.RIGHT and picture.TOP < high < low < picture.BOTTOM
    assert [label for _, label in shown.y.ticks] == ["0", "2", "4", "6", "8", "10"]
    assert dict(shown.y.ticks)[high] == "10"
    assert shown.caveat == ""


@pytest.mark.parametrize(
    ("yours", "caveat"),
    [
        ([[0, 1e300], [10, 1.7e308]], "far above"),
        ([[0, -500], [10, -400]], "far below this view, from -500 to -400"),
        ([[0, 0], [10, 1e9]], "runs out"),
        ([[0, 0], [10, 10.001]], "look alike"),
    ],
)
def test_a_picture_that_could_mislead_says_so(yours, caveat):
    shown = drawn(yours)
    assert caveat in shown.caveat
    assert shown.right[0][1] - shown.right[1][1] > 40  # the right line is not squashed flat


def test_level_and_empty_series():
    assert len(drawn([[0, 5], [1, 5]], [[0, 5], [1, 5]]).y.ticks) > 1
    assert drawn([]) is None


def test_wording():
    assert [points(n) for n in (100, 7.5, 0, 2.675001, -0.001, None)] == [
        *("100", "7.5", "0", "2.68", "0", "–")
    ]
    assert [points(n) for n in (92.125, 2.675, -0.125)] == ["92.13", "2.68", "−0.13"]
    assert [duration(n) for n in (5, 3660, 90_000)] == [
        "1 minute",
        "1 hour 1 minute",
        "1 day 1 hour",
    ]
    assert [percent(n) for n in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert with_code("Is `a<b` <true>?") == "Is <code>a&lt;b</code> &lt;true&gt;?"


@pytest.mark.parametrize(
    "source",
    [
        '<img src="attachment:image.png" width="300">',
        """<img alt='A 5" plot' src="attachment:image.png">""",
        "See <IMG alt=mine src=attachment:image.png> here.",
        "<div align='center'><img src='attachment:image.png' style='zoom: 50%;' /></div>",
        '<img src="attachment:image.png"> and <script>',
        '<img src="attachment:my 图.png">',
        '<img src="attachment:my%20%E5%9B%BE.png">',
        "![mine](<attachment:my 图.png>)",
        "![mine](attachment:my%20%E5%9B%BE.png)",
    ],
)
def test_a_pasted_picture_shows_however_it_is_named(source):
    pictures = {name: {"image/png": planted.PIXEL} for name in ("image.png", "my 图.png")}
    notebook = new_notebook(cells=[new_markdown_cell(source, attachments=pictures)])
    defuse(notebook)
    html = prose(notebook.cells[0].source, notebook.cells[0].attachments)
    assert f'src="data:image/png;base64,{planted.PIXEL}"' in html and "attachment:" not in html


@pytest.mark.parametrize(
    "source", ['<img src="attachment:lost.png">', '<img src="attachment:a.png" onerror="x()">']
)
def test_a_lost_or_active_picture_is_text(source):
    html = prose(source, {"a.png": {"image/png": planted.PIXEL}})
    assert "<img" not in html and "attachment:" in html
