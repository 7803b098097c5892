import re

import numpy as np
import pytest
from nbformat.v4 import new_markdown_cell
from pages import planted
from pages.made_up import MadeUpClass, blank, wrong

from gradefit.exercises.verdict import CheckResult, Outcome, Verdict
from gradefit.judge.graded import Hold
from gradefit.pages import class_report
from gradefit.pages.class_findings import Distribution


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    return MadeUpClass(tmp_path, monkeypatch)


@pytest.fixture
def small(made_up, monkeypatch):
    swapped = {"mistake": "x_and_y_swapped", "hint": "Which is `x`?"}
    made_up.add("ada", name="Ada")
    made_up.add("bo #1?", wrong("slope", **swapped), blank("error"), name="Bo", written=None)
    made_up.add("chloe", wrong("slope", **swapped), wrong("error", signature="A"), name="Chloé")
    made_up.add(
        "dev", wrong("slope", 0, mistake="sum"), wrong("error", 9, signature="A"), written=0
    )
    shortcut = Verdict("slope", Outcome.SHORTCUT, 0, 40, "It calls `polyfit`.")
    made_up.add("eli", shortcut, wrong("error", signature="B"), look_again=["why"], late_penalty=3)
    made_up.add_without_marks("fay", "The file is a PDF.")
    made_up.add_without_marks("gus")
    monkeypatch.setattr(class_report, "platform_notes", lambda *_: {"eli": ["Canvas says LATE."]})
    made_up.write_feedback()
    return made_up


def names(seen):
    return [name.split()[0] for name in seen.texts("#roll tbody th:visible")]


def test_the_report_shows_the_class(small, visit):
    seen = visit(small.write_report())
    assert seen.texts("#attention .task > div") == [
        "1 submission to look at fay The file is a PDF.",
        "1 written answer to mark with gradefit mark why Bo",
        "Work that changed after it was marked or commented on why eli",
        "Notes from the learning platform eli Canvas says LATE.",
        "1 student with no submission gus",
    ]
    assert "Automatic points out of 80" in seen.text("#scores")
    assert seen.text(".figures") == "Mean 25.8 Median 10 Lowest 9 Highest 80"
    assert seen.texts("#exercises tbody tr") == [
        "slope 12 / 40 20% 0%",
        "error 13.8 / 40 20% 20%",
        "why written, 1 to mark 15 / 20 75% 0%",
    ]
    assert "Separates" not in seen.text("#exercises")
    mistakes = seen.texts("#mistakes .finding")
    assert mistakes[0] == "2 40% slope x and y swapped Which is x? BoChloé"
    assert "1 20% slope shortcut It calls polyfit. eli" in mistakes
    assert seen.texts("#unexplained .people") == ["Chloédev", "eli"]
    assert "# chloe's error Call slope(x, y)" in seen.text("#unexplained .example")

    seen.page.set_viewport_size({"width": 360, "height": 700})
    assert seen.fits_the_window
    assert (seen.errors, seen.requests) == ([], [])


def test_sorting_searching_and_links(small, visit):
    seen = visit(small.write_report())
    assert names(seen) == ["Ada", "Bo", "Chloé", "dev", "eli", "fay", "gus"]
    seen.page.get_by_role("button", name="Total").click()
    assert names(seen) == ["dev", "Bo", "eli", "Chloé", "Ada", "fay", "gus"]
    seen.page.keyboard.press("Enter")
    assert names(seen) == ["Ada", "Chloé", "eli", "Bo", "dev", "fay", "gus"]
    for words, found in [("CHLOÉ", ["Chloé"]), ("missing", ["gus"]), ("unmarked slope", ["Bo"])]:
        seen.page.get_by_role("searchbox").fill(words)
        assert names(seen) == found
    assert seen.text(".finder output") == "1 of 7"

    seen.page.locator("#roll a").click()
    assert seen.page.title() == "Feedback on hw1: Bo"
    seen.page.go_back()
    seen.page.get_by_role("link", name="hw2").click()
    assert "Nothing has been handed in yet." in seen.text("main")
    assert seen.errors == []


def test_planted_markup_is_text_even_without_the_policy(made_up, visit, elsewhere):
    text = planted.html(elsewhere)
    unknown = wrong("error", summary=text, checks=[CheckResult(text, 1, False, *[text] * 4)])
    named = wrong("slope", mistake="known", hint=text)
    made_up.add(planted.NAME, named, unknown, name=f'">{text}', repairs=[f'">{text}'], written=None)
    made_up.add_without_marks(f"other{planted.NAME}", text)
    made_up.write_feedback()
    seen = visit(made_up.write_report(), bypass_csp=True)
    assert not seen.planted_script_ran
    assert (seen.errors, seen.requests) == ([], [])
    assert all(text in seen.text(part) for part in ("#attention", "#mistakes", "#unexplained"))
    seen.page.locator("#roll a").click()
    assert planted.NAME in seen.text("header")


def test_a_large_class(made_up, visit):
    rng = np.random.default_rng(0)
    slope = rng.integers(0, 40, 250)
    error = (slope + rng.integers(-20, 20, 250)).clip(0, 39)
    for n, (first, second) in enumerate(zip(slope.tolist(), error.tolist(), strict=True)):
        unknown = wrong("error", second, signature=str(n if n % 2 else n % 40))
        made_up.add(f"s{n:03}", wrong("slope", first, mistake=f"m{n % 9}"), unknown)
    seen = visit(made_up.write_report())

    r = np.corrcoef(slope, error)[0, 1]
    assert seen.texts("td.separation") == [f"{r:.2f} well", f"{r:.2f} well", "–"]
    counts, _ = np.histogram(slope + error + 20, bins=10, range=(0, 100))
    assert [int(count or 0) for count in seen.texts(".histogram li")] == counts.tolist()
    for section in ("#mistakes", "#unexplained"):
        assert seen.page.locator(f"{section} .people li").count() == 250

    assert len(names(seen)) == 100
    seen.page.get_by_role("searchbox").fill("s249")
    assert names(seen) == ["s249"]
    seen.page.get_by_role("searchbox").fill("")
    seen.page.emulate_media(media="print")
    assert len(names(seen)) == 250
    seen.page.emulate_media(media="screen")
    seen.page.get_by_role("button", name="Show all 250").click()
    assert len(names(seen)) == 250


def test_scores_on_an_edge_go_in_the_bin_above():
    scores = [0, 0.29, 0.3 * 3, 2.7, 3, 3.5]
    assert Distribution(scores, 3, True).counts == [2, 0, 0, 1, 0, 0, 0, 0, 0, 3]


def test_an_unreadable_notebook_is_named_and_its_marks_still_count(made_up):
    made_up.add("ada", wrong("slope"))
    del made_up.notebooks["ada"]
    [report] = class_report.write_reports(made_up.course, ["hw1"])
    assert (report.need_attention, report.without_feedback) == (1, 1)
    html = report.path.read_text()
    assert "cannot be read" in html and "<dt>Mean</dt><dd>70</dd>" in html


def test_after_going_back_the_search_box_and_the_table_agree(small, visit):
    seen = visit(small.write_report())
    seen.page.get_by_role("searchbox").fill("chloe")
    seen.page.locator("#roll").get_by_role("link", name="Chloé").click()
    seen.page.wait_for_url("**/fit.html")
    seen.page.go_back()
    seen.page.get_by_text("1 of 7", exact=True).wait_for(timeout=10_000)
    assert seen.page.get_by_role("searchbox").input_value() == "chloe"
    assert names(seen) == ["Chloé"]


def test_search_finds_letters_that_a_keyboard_lacks(made_up, visit):
    typed = {"Łukasz": "lukasz", "Søren": "soren", "Đặng": "dang", "Işık": "isik", "Weiß": "weiss"}
    for number, name in enumerate(typed):
        made_up.add(f"s{number}", name=name)
    seen = visit(made_up.write_report())
    for name, plain in typed.items():
        for words in (plain, name):
            seen.page.get_by_role("searchbox").fill(words)
            assert names(seen) == [name]


def test_blanks_join_the_written_mean_once_the_rest_are_marked(made_up, visit):
    made_up.add("blank", written=0, marks={"why": {"auto": 0, "manual": None}})
    made_up.add("marked", written=18)
    for last, row in [(None, "1 to mark 18 / 20"), (12, "written 10 / 20")]:
        made_up.add("last", written=last)
        assert row in visit(made_up.write_report()).texts("#exercises tbody tr")[-1]


def test_back_returns_to_the_same_sort(small, visit):
    seen = visit(small.write_report())
    for _ in range(2):
        seen.page.get_by_role("button", name="Total").click()
    seen.page.get_by_role("link", name="Students").click()
    seen.page.locator("#roll a").first.click()
    seen.page.go_back()
    assert names(seen) == ["Ada", "Chloé", "eli", "Bo", "dev", "fay", "gus"]
    assert seen.text("[aria-sort=descending]") == "Total"


def test_accented_names_sort_with_their_plain_letters(made_up, visit):
    ordered = ["Ægir", "Álvaro", "Bo", "Émile", "Eva", "Łukasz", "Mia", "Øyvind", "Zoë"]
    for number, name in enumerate(reversed(ordered)):
        made_up.add(f"s{number}", name=name, written=None)
    made_up.write_feedback()
    seen = visit(made_up.write_report())
    assert names(seen) == ordered
    assert seen.page.locator("#attention li").all_text_contents() == ordered


def test_namesakes_have_their_ids_wherever_they_are_named(made_up, visit):
    shared = new_markdown_cell(" ".join(f"word{n}" for n in range(30)))
    for student, name in {"wl1": "Wei Li", "wl2": "Wei LI", "ada": "Ada"}.items():
        cells = [] if student == "ada" else [shared]
        made_up.add(student, wrong("slope", mistake="sum"), name=name, written=None, cells=cells)
    made_up.write_feedback()
    seen = visit(made_up.write_report())
    after_names = re.findall(r"(?i)Wei Li \(?(.{3})", seen.text("main"))
    assert after_names == ["wl1", "wl2"] * 5
    assert seen.texts("#mistakes li")[0] == "Ada"


def test_a_held_student_is_shown_as_held(made_up, visit):
    hold = {"hold": Hold("It needs a package.", "torch"), "auto": None, "awaits_marker": True}
    made_up.add("ada", marks={"test_slope": hold}, written=None)
    made_up.add("bo", marks={"test_slope": hold | {"manual": 40, "awaits_marker": False}})
    seen = visit(made_up.write_report())
    assert seen.texts("#roll tbody td:nth-child(2)") == ["! Held slope", "✓ Graded"]
