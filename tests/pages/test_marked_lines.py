"""Marked lines, method marks and changes, on both pages."""

import pytest
from pages import planted
from pages.made_up import MadeUpClass, blank, wrong

from gradefit.exercises.verdict import LineChange, MarkedLine, Outcome, Verdict
from gradefit.pages.code_view import compared, excerpt, numbered_html

SLOPE = '''
def slope(x, y):
    """The slope.

    Of y on x.
    """
    top = x @ y
    return top // (x @ x)'''
LAST = "return top // (x @ x)"
DIVIDE = LineChange(1, 8, f"    {LAST}", "    return top / (x @ x)", "Change `//` to `/`.")
METHOD = {"method_marks": 10, "method": "One small change makes it right."}


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    return MadeUpClass(tmp_path, monkeypatch)


def test_a_slip_is_marked_and_its_change_is_folded(made_up, visit):
    slip = wrong("slope", 20, changes=[DIVIDE], steps="Your `top` is right.", **METHOD)
    slip.outcome, slip.places = Outcome.ERROR, [MarkedLine(1, 8, LAST)]
    slip.summary = f"The code raised TypeError.\nAt line 8 of cell 1: `{LAST}`"
    made_up.add("ada", slip, blank("error"), code={"slope": SLOPE})
    seen = visit(*made_up.write_feedback(), viewport={"width": 360, "height": 700})

    assert seen.text("#marks tbody tr") == "slope Raised an error 10 for method 20 / 40"
    why = seen.text("#why-test_slope.partly")
    assert "def slope(x, y): 4 lines not shown top = x @ y" in why and why.count(LAST) == 1
    assert "Method One small change makes it right." in why and "Steps Your top is right." in why
    assert seen.page.locator("#why-test_error .listing").count() == 0
    for part in ("#why-test_slope", "#notebook"):
        assert seen.texts(f"{part} mark") == seen.texts(f"{part} [data-line='8']") == [LAST]
    assert "Of y on x." in seen.text("#notebook")

    for media in ("print", "screen"):
        seen.page.emulate_media(media=media)
        assert "top / (" not in seen.text() and "Change //" not in seen.text()
    seen.page.locator(".change summary").click()
    assert (seen.texts(".change del"), seen.texts(".change ins")) == (["//"], ["/"])
    assert seen.fits_the_window
    seen.page.emulate_media(media="print")
    assert "After return top / (x @ x)" in seen.text(".change")
    assert (seen.errors, seen.requests) == ([], [])


def test_an_error_away_from_the_marked_line_is_still_quoted(made_up):
    summary = f"The code raised TypeError.\nAt line 8 of cell 1: `{LAST}`"
    verdict = wrong("slope", summary=summary, places=[MarkedLine(3, 1, "n = 0")])
    made_up.add("ada", verdict, code={"slope": SLOPE, "error": "n = 0"})
    card = made_up.write_feedback()[0].read_text().partition('id="notebook"')[0]
    assert "At line 8 of cell 1" in card and "Cell 3" in card and "Cell 1" not in card


def test_a_verdict_without_the_newer_fields_shows_the_answer(made_up):
    made_up.add("ada", wrong("slope"))
    old = {"exercise": "slope", "outcome": "wrong", "points": 0, "max_points": 40}
    made_up.notebooks["ada"].metadata.verdicts["test_slope"] = old
    html = made_up.write_feedback()[0].read_text()
    assert html.count("# ada") == 3 and "<mark" not in html and 'class="change"' not in html
    assert "# ada" in made_up.write_report().read_text()


@pytest.mark.parametrize("padding", ["", " " * 20_000], ids=["coloured", "too long to colour"])
def test_code_and_changes_stay_text(made_up, visit, elsewhere, padding):
    text = planted.html(elsewhere)
    change = LineChange(1, 1, text, f"{text} {planted.NAME}", f"Add `{text}`.")
    parts = {"changes": [change], "places": [MarkedLine(1, 1, text)], "steps": text, "method": text}
    verdicts = wrong("slope", **parts), wrong("error", error=text)
    made_up.add("ada", *verdicts, code={"slope": f"{text}\n{text}{padding}#"})
    for page in (*made_up.write_feedback(), made_up.write_report()):
        seen = visit(page, bypass_csp=True)
        assert not seen.planted_script_ran and (seen.errors, seen.requests) == ([], [])
        assert seen.page.locator("img, iframe").count() == 0
        assert seen.page.locator(".compared pre").first.text_content() == text
        assert seen.texts("mark") == ([text, text] if page.stem == "fit" else [])


@pytest.mark.parametrize(
    ("length", "marked", "runs"),
    [
        (16, {16}, [16]),
        (60, set(), [16, -44]),
        (60, {30}, [1, -24, 9, -26]),
        (60, {7, 58}, [1, 1, 9, -42, 7]),
    ],
)
def test_a_long_cell_is_cut_to_what_is_near_a_marked_line(length, marked, runs):
    stretches = excerpt("x = 1\n" * length, frozenset(marked))
    assert [each.length if each.html else -each.length for each in stretches] == runs


@pytest.mark.parametrize("above", ["", "a = 1\r", "\f", "s = '\u2028'", "%time f(", "'''"])
def test_lines_are_counted_as_the_judge_counts_them(above):
    html = numbered_html(f"{above}\nwanted\nother", frozenset({2}))
    assert "wanted" in html.partition("<mark")[2].partition("</mark>")[0]


@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        ("    a = 1.5", "    a = 1.25", ("a = <del>1.5</del>", "a = <ins>1.25</ins>")),
        ("    return a", "  return a", ("<del>  </del>return a", "return a")),
        ("", "    return a", ("", "<ins>return a</ins>")),
        ("a = 0", "", ("<del>a = 0</del>", "")),
        (
            "a = 1\nb = a",
            "b = a\na = 1",
            ("a = 1\n<del>b = a\n</del>", "<ins>b = a\n</ins>a = 1\n"),
        ),
    ],
)
def test_the_differing_part_stands_out(before, after, shown):
    assert compared(LineChange(1, 1, before, after, "")) == shown


def test_the_report_groups_by_the_most_that_is_known(made_up, visit):
    def shortcut(line):
        rule = "It calls `polyfit`."
        return Verdict("error", Outcome.SHORTCUT, 0, 40, f"{rule}\n{line}", signature=rule)

    elsewhere = LineChange(1, 2, "return t // b", "return t / b", DIVIDE.summary)
    product = {"error": "a product without `*`", "hint": "Write `a * x`."}
    made_up.add("a", wrong("slope", mistake="no_mean + swapped", hint="Both."), shortcut("One"))
    made_up.add("b", wrong("slope", mistake="swapped", hint="B.", changes=[DIVIDE]), shortcut("2"))
    made_up.add("c", wrong("slope", changes=[DIVIDE], **METHOD), wrong("error", **product))
    made_up.add("d", wrong("slope", changes=[elsewhere]), wrong("error", **product))
    made_up.add(
        "e",
        wrong("slope", changes=[DIVIDE, LineChange(1, 1, "a", "b", "Rename it.")], **METHOD),
        wrong("error", error=product["error"], hint="Write `b * x`."),
        marks={"test_slope": {"manual": 5}},
    )
    seen = visit(made_up.write_report(), viewport={"width": 360, "height": 700})
    assert sorted(seen.texts("#mistakes .finding")) == [
        "1 20% error a product without * Write b * x. e",
        "1 20% slope no mean Both. a",
        "2 40% error a product without * Write a * x. cd",
        "2 40% error shortcut It calls polyfit. ab",
        "2 40% slope swapped B. ab",
    ]
    assert seen.texts("#changes h3") == [
        "slope Change // to /.",
        "slope Change // to /. Rename it.",
    ]
    assert seen.texts("#changes .people") == ["cd", "e"]
    assert seen.texts("#unexplained .finding") == []
    assert seen.text("#method") == "Method marks add 2 points per student, on average."
    assert seen.fits_the_window
