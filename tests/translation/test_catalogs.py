"""The translations cannot drift from the English."""

import pytest

from gradefit.languages import MAYBE_CODE, Passage
from translating import catalog
from translating.drift import differences
from translating.english import catalog_names
from translating.listing import fill, listing
from translating.traditional import to_traditional


@pytest.mark.parametrize("name", catalog_names())
def test_a_catalog_agrees_with_the_english(name):
    entries = catalog.entries(name)
    advice = f"Run: python -m translating update {name}"
    assert {e.passage.english: e.problems for e in entries if e.problems} == {}, advice
    assert catalog.stale_scripts(name, entries) == [], advice


@pytest.mark.parametrize(
    ("english", "right", "wrong"),
    [
        ("So $a + b$ grows.", "所以 $a+b$ 增大。", "所以 $a - b$ 增大。"),
        (r"$$x \text{ if wet}.$$", r"$$x \text{若下雨}$$", r"$$y \text{若下雨}$$"),
        ("It rose 1.5 ppm.", "上升了1.5 ppm。", "上升了 1.6 ppm。"),
        ("It held −2699.", "只有 −2699。", "只有 2699。"),
        ("Eight had 592 million.", "8 个有 5.92 亿。", "9 个有 5.92 亿。"),
        ("Call `mse`.", "调用 `mse`。", "调用 `mae`。"),
        ("Returns y_hat.", "返回y_hat。", "返回 y_bar。"),
        ("Found {got:.9g}.", "得到 {got:.9g}。", "得到 {got:.3g}。"),
        ("Line %(line)s", "第 %(line)s 行", "第 %(cell)s 行"),
        ("Worth {points:mse}.", "共 {points:mse} 分。", "共 {points:total} 分。"),
        ("Fill in ____.", "填写 ____。", "填写。"),
        ("- [ ] 2 points: Sees it.", "- [ ] 2 分：看出来了。", "- [ ] 2 分，看出来了。"),
        ("- a\n- b", "- 甲\n- 乙", "- 甲和乙"),
        ("**Rubric.**", "**评分标准。**", "**评分细则。**"),
        ("**Do it.** Now.", "**动手。** 现在。", "**动手。**现在。"),
        ("Keep all these files together.", "把文件放在一起。", "Keep all these files together."),
    ],
)
def test_a_translation_that_differs_is_found(english, right, wrong):
    passage = Passage(english, "markdown", "cell")
    assert list(differences(passage, right)) == []
    assert list(differences(passage, wrong))


def test_a_changed_english_text_or_a_stale_script_is_found(tmp_path, monkeypatch):
    english = [Passage("Fit a line to the data.", "markdown", "task")]
    english.append(Passage("recall", "string", "task", MAYBE_CODE))
    monkeypatch.setattr("gradefit.languages.CATALOGS", tmp_path)
    monkeypatch.setattr(catalog, "passages", lambda name: english)
    entries = catalog.entries("lab")
    first, second = (line.split()[0] for line in listing(entries, entries) if line[0] == "@")
    assert fill(entries, f"{first} 用直线拟合数据。\n{second} =\n@0000 多余") == ["0000"]
    catalog.save("lab", entries)
    assert [entry.problems for entry in catalog.entries("lab")] == [[], []]
    assert catalog.stale_scripts("lab", entries) == []

    simplified = tmp_path / "zh-Hans/lab.po"
    simplified.write_text(simplified.read_text("utf-8").replace("直线", "一条直线"), "utf-8")
    assert catalog.stale_scripts("lab", catalog.entries("lab")) == ["zh-Hant"]

    english[0] = Passage("Fit a curve to the data.", "markdown", "task")
    catalog.save("lab", catalog.entries("lab"))  # updating alone does not make it right
    assert catalog.entries("lab")[0].problems == ["the English has changed"]


@pytest.mark.parametrize(
    ("english", "simplified", "traditional"),
    [
        ("", "回归、最小二乘法、概率、函数的参数", "迴歸、最小平方法、機率、函數的參數"),
        ("Each row", "运行后，每一行有三列", "執行後，每一列有三行"),
        ("This line", "这一行没有通过", "這一行沒有通過"),
        ("", "“对”不是 `“`", "「對」不是 `“`"),
    ],
)
def test_traditional_has_taiwans_terms(english, simplified, traditional):
    assert to_traditional(simplified, english, "lab") == traditional
