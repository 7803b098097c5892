"""The HTML that the marking page shows. Students' work is made inert as it is for feedback."""

from markupsafe import Markup
from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.judge.graded import read_graded, verdicts
from gradefit.marking.graded_work import Work
from gradefit.marking.questions import GradedCell, as_code
from gradefit.notebooks import cells
from gradefit.pages.notebook_view import output_html
from gradefit.pages.prose import Attachments, course_prose, prose


def question_html(course: Course, question: GradedCell) -> dict[str, str]:
    parts = {"prompt": question.prompt, "model": question.model, "guidance": question.guidance}
    release = course.release(question.assignment)
    return {name: course_prose(text, None, release) for name, text in parts.items()}


def answer_html(course: Course, question: GradedCell, student: str, work: Work) -> Markup:
    """A written answer; or code with its output, and what the tests said of it."""
    if not work.is_code and not question.is_task:
        return markdown_html(work.text, work.attachments)
    notebook = read_graded(course, student, question.assignment, question.notebook)
    if question.is_task or not question.answer_cell:
        shown = [c for c in notebook.cells if cells.is_answer(c) or not cells.grade_id(c)]
    else:
        shown = [c for c in notebook.cells if cells.grade_id(c) == question.answer_cell]
    html = Markup().join(map(_cell_html, shown))
    if verdict := verdicts(notebook).get(question.cell):
        html += Markup('<pre class="tests">{}</pre>').format(verdict.as_text())
    return html


def results_html(course: Course, question: GradedCell, student: str) -> Markup:
    """The student's own cells, and all that their notebook printed and drew."""
    parts = []
    for cell in read_graded(course, student, question.assignment, question.notebook).cells:
        here = " here" if cells.grade_id(cell) == question.cell else ""
        if cells.is_answer(cell) or not cells.grade_id(cell):
            html = _cell_html(cell)
        else:
            outputs = cell.get("outputs", [])
            html = _outputs_html(outputs[:1] if cells.is_test(cell) else outputs)
        if html or here:
            parts.append(Markup('<div class="cell{}">{}</div>').format(here, html))
    return Markup().join(parts)


def markdown_html(text: str, attachments: Attachments | None = None) -> Markup:
    try:
        return prose(text, attachments)
    except Exception:  # an answer that will not render must still be marked
        return Markup("<pre>{}</pre>").format(text)


def _cell_html(cell: NotebookNode) -> Markup:
    source = as_code(cell.source) if cell.cell_type == "code" else cell.source
    return markdown_html(source, cell.get("attachments")) + _outputs_html(cell.get("outputs", []))


def _outputs_html(outputs: list[NotebookNode]) -> Markup:
    frame = Markup('<div class="output">{}</div>')
    return Markup().join(frame.format(output_html(output)) for output in outputs)
