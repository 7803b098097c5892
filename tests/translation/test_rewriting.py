"""Rewriting a course's files changes their text, and nothing else."""

import ast

from gradefit.translation.course_files import translate_markdown
from gradefit.translation.python import translate_cell, translate_tests


def marked(passage):
    return f"译“{passage.english}”"


def test_markdown_goes_by_paragraph_and_leaves_formulas_and_code():
    text = "# Title\n\n$$a = b$$\n\n- one\n- two\n\n```python\nx = 1\n\nprint(x)\n```\n"
    assert translate_markdown(text, "", marked) == text.replace("# Title", "译“# Title”").replace(
        "- one\n- two", "译“- one\n- two”"
    )


def test_a_given_cell_prints_chinese_and_draws_either():
    source = """\
ax.plot(ŷ, "o--", color="green", label=f"rate {d['lr']:g} {{x}}")  # the line
print("\\nSlope: ", load("my-data.csv"))
if answered("recall"):
    show_figure("A " 'line')"""
    rewritten = """\
ax.plot(ŷ, "o--", color="green", label=figure_text(f"译“rate {d['lr']:g} {{x}}”", \
f"rate {d['lr']:g} {{x}}"))  # 译“the line”
print("\\n译“Slope:” ", load("my-data.csv"))
if answered("recall"):
    show_figure("译“A line”")"""
    assert translate_cell(source, "", True, marked) == rewritten


def test_an_answer_cell_keeps_its_markers_and_its_strings():
    source = '''\
def f(x):
    """The mean.

    x: shape (m,).
    """
    # First line,
    # second line.
    ### BEGIN SOLUTION
    return x["some column"]
    ### END SOLUTION'''
    rewritten = translate_cell(source, "", False, marked)
    assert ast.get_docstring(ast.parse(rewritten).body[0]) == "译“The mean.\n\nx: shape (m,).”"
    assert "    # 译“First line,\n    # second line.”\n    ### BEGIN" in rewritten
    assert rewritten.endswith(source[source.index("    ### BEGIN") :])


def test_tests_change_only_in_what_students_read():
    source = '''\
f = Exercise(g, compare=Close(why="Sums lose digits."), rules_out=["sklearn"])

def helper():
    """For authors."""
    raise Mismatch("Not a pair.")

@f.mistake(slip=True)
def swapped():
    """Slope
    first."""
'''
    assert translate_tests(source, "", marked) == source.replace(
        "Not a pair.", "译“Not a pair.”"
    ).replace("Slope\n    first.", "译“Slope first.”")


def test_a_class_is_translated_as_a_stub_and_as_a_mistake():
    source = '@Model.mistake\nclass Flat:\n    """No slope."""\n'
    rewritten = source.replace("No slope.", "译“No slope.”")
    assert translate_cell(source, "", False, marked) == rewritten
    assert translate_tests(source, "", marked) == rewritten
