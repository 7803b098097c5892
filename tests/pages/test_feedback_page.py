from datetime import datetime

import pytest
from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from pages import planted
from pages.made_up import LINE, MadeUpClass, blank, wrong

from gradefit.exercises.verdict import CheckResult
from gradefit.pages.feedback import write_batch


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    config = "c.CourseDirectory.student_id_exclude = 'ta'\nc.Gradefit.timezone = 'Asia/Tokyo'"
    return MadeUpClass(tmp_path, monkeypatch, config)


def with_outputs(*outputs):
    cell = new_code_cell("show()")
    cell.outputs = list(outputs)
    return cell


def test_the_page_explains_every_point(made_up, visit):
    outputs = with_outputs(
        new_output("display_data", {"image/png": planted.PIXEL}),
        new_output("error", ename="E", evalue="", traceback=["\x1b[31mNameError\x1b[39m: no x"]),
        new_output("stream", text="wide " * 10_000),
    )
    made_up.add(
        "ada",
        wrong("slope", hint="Is it `x` on `y`?", plot=LINE, notes=["`mean` was answered for you."]),
        blank("error"),
        name="Ada Sample",
        written=12,
        marks={"test_slope": {"manual": 25}, "why": {"extra_credit": 1}},
        comments={("fit", "why"): "Say **why**: $x^2$", ("fit", "slope"): "Nearly."},
        repairs=["The file was renamed."],
        submitted_at=datetime(2026, 3, 1, 20, 30),
        seconds_late=90_000,
        late_penalty=7.6,
        cells=[outputs, new_markdown_cell("$$" + "+".join("x" * 80) + "$$")],
    )
    assert made_up.write_feedback() == [made_up.page("ada")]
    seen = visit(made_up.page("ada"), viewport={"width": 360, "height": 700})

    assert seen.text("#total") == "TOTAL 30.4 / 100"
    assert "Ada Sample (ada) · handed in 2 Mar 2026, 05:30 JST" in seen.text("header")
    assert seen.texts("#marks tbody tr") == [
        "slope Some marks Your marker changed this from the tests’ 10 to 25 points. 25 / 40",
        "error – Not attempted 0 / 40",
        "why written Some marks Includes 1 point of extra credit. 13 / 20",
        "Late penalty 1 day 1 hour late −7.6",
    ]
    why = seen.text("#why-test_slope")
    assert "Uneven data failed Call slope(x, y) Expected 2.0 Returned 0.5 It is too small." in why
    assert "Hint Is it x on y?" in why and "mean was answered for you" in why
    assert seen.page.locator("#why-test_slope svg polyline").count() == 2
    assert "It bends. Say why" in seen.text("#marker-why")
    assert seen.page.locator("#marker-why msup").is_visible()
    assert "Nearly." in seen.text("#marker-slope")
    assert "7.6 points from the 38" in seen.text("#submission")
    assert "The file was renamed." in seen.text("#submission")

    notebook = seen.text("#notebook")
    assert "NameError: no x" in notebook and "30,000 characters left out" in notebook
    assert "the verdict in plain text" not in notebook
    assert seen.page.locator("#notebook img").evaluate("image => image.naturalWidth") == 1

    targets = "links => links.map(a => document.getElementById(a.hash.slice(1)) !== null)"
    assert set(seen.page.locator("a").evaluate_all(targets)) == {True}
    assert seen.fits_the_window
    assert (seen.errors, seen.requests) == ([], [])


def test_planted_markup_is_text_even_without_the_policy(made_up, visit, elsewhere):
    text = planted.html(elsewhere)
    outputs = [
        from_dict({"output_type": "display_data", "data": data, "metadata": metadata})
        for data, metadata in planted.bundles(elsewhere)
    ]
    verdict = wrong("slope", summary=text, hint=f"`{text}`", notes=[text, "half \ud800 a letter"])
    verdict.checks = [CheckResult(text, 1, False, text, text, text, text)]
    made_up.add(
        planted.NAME,
        verdict,
        name=f"</title>{text}",
        repairs=[text],
        comments={("fit", "why"): text},
        cells=[*map(new_markdown_cell, planted.markdown(elsewhere)), with_outputs(*outputs)],
    )
    seen = visit(*made_up.write_feedback(), bypass_csp=True)
    assert not seen.planted_script_ran
    assert (seen.errors, seen.requests) == ([], [])
    assert seen.page.locator("script, iframe, object, [href^=javascript]").count() == 0
    assert planted.NAME in seen.text("header") and text in seen.text("#why-test_slope")


def test_the_policy_stops_markup_that_got_through(made_up, visit):
    made_up.add("ada")
    [page] = made_up.write_feedback()
    page.write_text(page.read_text().replace("<main>", f"<main><script>{planted.RUN}</script>"))
    assert not visit(page).planted_script_ran
    assert visit(page, bypass_csp=True).planted_script_ran


def test_an_unmarked_submission_has_a_provisional_total(made_up):
    made_up.add("ada", written=None)
    html = made_up.write_feedback()[0].read_text()
    assert "Provisional total" in html and "<b>80</b> / 100" in html
    assert "worth 20 points" in html and "Not marked yet" in html


def test_old_marks_do_not_outlive_their_submission(made_up):
    for id in ("broken", "gone", "unreadable", "well"):
        made_up.add(id)
    made_up.write_feedback()
    made_up.add_without_marks("broken", "Two different worked copies")
    made_up.add_without_marks("never", "A PDF")
    made_up.add_without_marks("gone")
    del made_up.notebooks["unreadable"]

    batch = write_batch(made_up.course, "hw1", "*")
    assert batch.files == [made_up.page("well")]
    assert set(batch.problems) == {"broken", "never", "unreadable"}
    assert not made_up.page("gone").exists() and not made_up.page("never").exists()
    for id in ("broken", "unreadable"):
        notice = made_up.page(id).read_text()
        assert "No feedback yet" in notice and "/ 100" not in notice and "copies" not in notice


def test_a_page_holds_one_students_work(made_up):
    made_up.add("first", comments={("fit", "why"): "For the first alone"})
    made_up.add("second")
    html = made_up.write_feedback()[1].read_text().partition("<body>")[2]
    assert "# second" in html and "first" not in html


@pytest.mark.parametrize(
    ("pattern", "chosen"),
    [("*", ["a1", "a[1]", "bo"]), ("a*", ["a1", "a[1]"]), ("a[1]", ["a[1]"]), ("ta", [])],
)
def test_choosing_students(made_up, pattern, chosen):
    for id in ("a1", "a[1]", "bo", "ta"):
        made_up.add(id)
    assert made_up.write_feedback(pattern) == [made_up.page(id) for id in chosen]


def test_a_hand_in_by_other_means_does_not_stop_release_feedback(made_up):
    submitted = made_up.course.submitted("ada", "hw1")
    submitted.mkdir(parents=True)
    (submitted / "submission_secret.txt").write_text("abc")
    (submitted / "timestamp.txt").write_text("2026-03-01 20:30:00 UTC")
    made_up.add("ada")
    made_up.add("bo")
    ada, bo = (page.parent for page in made_up.write_feedback())
    assert (ada / "submission_secret.txt").read_text() == "abc"
    assert (ada / "timestamp.txt").read_text() == "2026-03-01 20:30:00 UTC"
    assert len((bo / "submission_secret.txt").read_text()) == 128
    assert (bo / "timestamp.txt").exists()


def test_a_renamed_notebook_has_a_page_under_its_own_name(made_up):
    """The student's fetch_feedback looks for a hash of the name that they handed in."""
    submitted = made_up.course.submitted("ada", "hw1")
    submitted.mkdir(parents=True)
    (submitted / "submission_secret.txt").write_text("abc")
    notebook = submitted / "first.ipynb"
    notebook.touch()
    made_up.add("ada")
    for name in ("mine (1)", "final.v2"):
        notebook = notebook.rename(submitted / f"{name}.ipynb")
        [page] = made_up.write_feedback()
        [copy] = set(page.parent.glob("*.html")) - {page}
        assert (copy.stem, copy.read_bytes()) == (name, page.read_bytes())


def test_an_overridden_mark_is_labelled_by_its_points(made_up, visit):
    marks = {"test_slope": {"manual": 0}, "test_error": {"manual": 40}}
    made_up.add("ada", blank("error"), marks=marks)
    made_up.write_feedback()
    rows = [row.lower() for row in visit(made_up.page("ada")).texts("tbody tr")]
    assert "no marks" in rows[0] and "right" not in rows[0]
    assert "full marks" in rows[1] and "not attempted" not in rows[1]


def test_on_a_phone_a_name_breaks_only_at_an_underscore(made_up, visit):
    made_up.add("ada", wrong("slope"), blank("error"))
    made_up.write_feedback()
    seen = visit(made_up.page("ada"), viewport={"width": 320, "height": 700})
    name = seen.page.locator("#marks tbody th code").first
    name.evaluate("code => code.textContent = 'Standardisation'")
    assert name.evaluate("code => code.getClientRects().length") == 1
