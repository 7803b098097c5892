import copy
import re

import nbformat
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbconvert.filters import markdown2html_mistune
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell
from pages import planted
from support import nbgrader_cell

from gradefit.notebooks.defuse import defuse, defuse_markdown
from gradefit.notebooks.outputs import rebuilt

URL = "https://example.invalid/planted"  # only ever text: no browser opens these


def defused(*cells):
    notebook = new_notebook()
    notebook.cells = list(cells)
    defuse(notebook)
    nbformat.validate(notebook)
    return notebook.cells


def shown(data, metadata=None):
    cell = new_code_cell("x")
    output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
    cell.outputs = rebuilt([output], 1)
    return defused(cell)[0].outputs[0]


def live_markup(html):
    """Tags other than plain formatting, and attributes that act."""
    tags = re.findall(r"<[A-Za-z][^>]*>?", html)
    acts = (
        r"<(script|svg|iframe|link|style|video|object)|\son\w+=|\ssrc=.(?!data:)|href=.[^#]*script:"
    )
    return [tag for tag in tags if re.search(acts, tag)]


@pytest.mark.parametrize(
    "text",
    [
        "YOUR ANSWER HERE",
        "Since a < b and b > c, $a<b$ and `x<y`. R&D costs $5.",
        "$$\na<b\n$$\n\\begin{align}a&<b\\end{align}",
        "# Why: a note\n\n- [x] one\n- two\n\n|a|b|\n|--:|:-|\n|1|2|\n\n---\n",
        "```python\nprint('<script>')\n```",
        "<b>bold</b><br><span style='color:red'>red</span> [NOAA](https://example.org/?a=1&b=2)",
        "<details><summary>Hint</summary>\n\nText\n\n</details>",
        f"![pasted](data:image/png;base64,{planted.PIXEL * 1000})",
        "My file is C:\\class\\hw1. 残差是U形的。",
    ],
    ids=lambda text: text[:20],
)
def test_harmless_text_is_untouched(text):
    assert defused(nbgrader_cell("written", "why", text, 5))[0].source == text


@pytest.mark.parametrize(
    "text", [*planted.markdown(URL), "a<b and c>d", "<!-- my reasons -->", "List<int> is a type"]
)
def test_markup_becomes_text_with_nothing_lost(text):
    source = defused(new_markdown_cell(text))[0].source
    assert source.replace(" ", "") == text.replace(" ", "")
    assert not live_markup(markdown2html_mistune(source))
    assert "\\style" not in source
    assert defuse_markdown(source) == source


def test_a_comparison_that_looks_like_a_tag_stays_readable():
    assert "a&lt; b and c&gt;d" in markdown2html_mistune(defuse_markdown("a<b and c>d"))


PIECES = [
    *"<>![]()`$\\\"'\n #|",
    "~~~~",
    "```",
    "\n\n",
    "<img src=x onerror=a ",
    "<script>",
    "<div>",
]
PIECES += ["</div>", "![a](x)", "[a]: x", "![a]", "<!--", "-->", "<math>", "&lt;", "    ", "<b>"]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_mixture_of_markup_gets_through(text):
    assert not live_markup(markdown2html_mistune(defuse_markdown(text)))


@pytest.mark.parametrize("text", ["[" * 20_000, "~~~~\n<script>" + "word " * 10_000])
def test_text_too_tangled_to_parse_is_kept_as_typed(text):
    html = markdown2html_mistune(defuse_markdown(text))
    assert html.startswith("<pre><code>") and html.count("<") == 4
    assert (html.count("["), html.count("o") - 2) == (text.count("["), text.count("o"))


def test_a_heading_cannot_take_the_id_of_a_score_box():
    heading, _ = defused(new_markdown_cell("# test_a"), nbgrader_cell("test", "test_a", "", 1))
    assert "id=" not in markdown2html_mistune(heading.source)
    assert "test_a" in heading.source


def test_a_button_of_formgraders_cannot_be_copied():
    assert (
        "full-credit" not in shown({"text/html": "<b class='full-credit'>x</b>"}).data["text/html"]
    )


def test_code_and_the_instructors_prose_are_untouched():
    prose = new_markdown_cell(planted.html(URL), metadata={"nbgrader": {"locked": True}})
    cells = [prose, new_code_cell(planted.html(URL))]
    assert defused(*copy.deepcopy(cells)) == cells


def test_raw_cells_lose_their_tags():
    assert defused(new_raw_cell("<div class='score'>"))[0].source == "< div class='score'>"


def test_attachments_keep_only_images():
    cell = new_markdown_cell("![mine](attachment:good.png)")
    cell.attachments = {
        "good.png": {"image/png": planted.PIXEL, "text/html": "<script>"},
        "bad.png": {"image/png": planted.NAME},
    }
    [cell] = defused(cell)
    assert cell.source == "![mine](attachment:good.png)"
    assert cell.attachments == {"good.png": {"image/png": planted.PIXEL}}


@pytest.mark.parametrize(("data", "metadata"), planted.bundles(URL))
def test_outputs_keep_nothing_active(data, metadata):
    output = shown(data, metadata)
    assert output.metadata == {}
    assert output.data.get("image/png", planted.PIXEL) == planted.PIXEL
    assert {kind.split("/")[0] for kind in output.data} <= {"text", "image"}
    assert not live_markup(output.data.get("text/html", ""))
    assert not live_markup(markdown2html_mistune(output.data.get("text/markdown", "")))
    assert "\\href" not in output.data.get("text/latex", "")


def test_tables_and_figures_survive():
    table = shown({"text/html": pd.DataFrame({"a<b": [1.5]})._repr_html_()}).data["text/html"]
    assert "<th>a&lt;b</th>" in table and "<td>1.5</td>" in table and "vertical-align" not in table
    figure = shown({"image/png": planted.PIXEL}, {"image/png": {"width": 300}})
    assert (figure.data["image/png"], figure.metadata) == (planted.PIXEL, {})


def test_an_interactive_display_gives_way_to_its_text():
    data = {"text/html": "<input type=checkbox><label>Model</label>", "text/plain": "Model()"}
    assert shown(data).data == {"text/plain": "Model()"}


@pytest.mark.parametrize(
    "output",
    [
        {"output_type": "execute_result", "data": {"text/plain": ["7", ".5"]}},
        {"output_type": "display_data", "data": None},
        {"output_type": "error", "ename": "E", "evalue": "", "traceback": [1, "line"]},
    ],
)
def test_a_workers_malformed_output_is_refused(output):
    with pytest.raises((TypeError, AttributeError)):
        rebuilt([output], 1)


def test_a_worker_chooses_only_an_outputs_data():
    added = {"svg_filename": URL, "metadata": 3, "execution_count": planted.NAME}
    cell = new_code_cell("x")
    output = {"output_type": "execute_result", "data": {"text/plain": "7.5"}, **added}
    cell.outputs = rebuilt([output], 1)
    [output] = defused(cell)[0].outputs
    assert (output.data, output.metadata, output.execution_count) == ({"text/plain": "7.5"}, {}, 1)
    assert URL not in str(output)
