"""Each feature, through the interface that its users call, on a small class and a large one."""

import csv
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import nbformat
import requests

from benchmarks.classes import collect_class, unseen_samples
from benchmarks.measuring import measure, report
from benchmarks.service import ServedClass, serving, tokens_in
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.judge.runner import solved_notebook
from gradefit.release.blueprint import make_blueprint
from gradefit.updating.versions import BASE_FILE, OLD_BASES, Base, load

ASSIGNMENT, SMALL, STUDENT = "hw1", 20, "sample-0003"
Timings = Iterator[tuple[str, object]]


def run(folder: Path, students: int) -> None:
    report("init", measure("gradefit", "init", "course", cwd=folder))
    course = Course.find(folder / "course")
    for label, figure in _without_a_class(course):
        report(label, figure)
    for size in sorted({SMALL, students}):
        print(f"{size} students on {ASSIGNMENT}", flush=True)
        copy = Course.find(shutil.copytree(course.root, folder / str(size)))
        for label, figure in _with_a_class(copy, size):
            report(f"  {label}", figure)


def _without_a_class(course: Course) -> Timings:
    yield "build", measure("gradefit", "build", cwd=course.root)
    yield "build, with nothing changed", measure("gradefit", "build", cwd=course.root)
    yield "audit", measure("gradefit", "audit", cwd=course.root)
    for assignment in course.assignments():
        blueprint = make_blueprint(course, assignment)
        folder = shutil.copytree(course.release(assignment), course.root.with_name(assignment))
        for name in blueprint.notebooks:
            nbformat.write(solved_notebook(blueprint, name), folder / f"{name}.ipynb")
            run_all = measure("jupyter", "execute", f"{name}.ipynb", cwd=folder)
            yield f"Run All on a solved {assignment}", run_all


def _with_a_class(course: Course, size: int) -> Timings:
    def command(name: str, *options: object) -> object:
        return measure("gradefit", name, ASSIGNMENT, *options, cwd=course.root)

    yield "collect", collect_class(course, ASSIGNMENT, size, samples=unseen_samples())
    yield "feedback --early, which grades the class", command("feedback", "--early")
    yield "grade, with nothing changed", command("grade")
    arguments = (".", ASSIGNMENT, str(course.submitted(STUDENT, ASSIGNMENT)))
    call = f"import gradefit; gradefit.grade_submission{arguments}"
    yield "grade_submission", measure("timeit", "-n1", "-r1", call, cwd=course.root)
    yield "replay", command("replay", STUDENT, "--to", f"{course.root}-replay")
    yield from _marking_page(course)
    sheet = course.root.with_suffix(".csv")
    yield "mark --to", command("mark", "--to", sheet)
    _fill_in(sheet)
    yield "mark --from", command("mark", "--from", sheet)
    yield "feedback", command("feedback")
    yield "report", command("report")
    yield "export", command("export", "--to", "grades.csv")
    yield "status", command("status")
    yield "quiz, as a question bank", command("quiz", "--to", "quiz.xml")
    yield "quiz, as papers with each student's code", command("quiz", "--to", "quiz.html")
    yield "gradescope", command("gradescope", "--to", "autograder.zip")
    command("due", "2099-01-01 00:00 UTC")
    yield "links", measure("gradefit", "links", "--to", "links.csv", cwd=course.root)
    yield from _service_pages(course)
    _put_back_old_assignments(course)
    yield "update, of five assignments", measure("gradefit", "update", "--yes", cwd=course.root)


def _marking_page(course: Course) -> Timings:
    """The requests that the page makes, without the browser."""
    command = [sys.executable, "-u", "-m", "gradefit", "mark", ASSIGNMENT]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=course.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = next(line for line in server.stdout or () if line.startswith("Mark at"))
            address, token = announced.split()[-1].split("#")
            session = requests.Session()
            session.trust_env, session.headers["Authorization"] = False, f"Bearer {token}"

            def ask(name: str, **request: Any) -> Any:
                reply = session.post(f"{address}api/{name}", json=request)
                reply.raise_for_status()
                return reply.json()

            question = next(q["key"] for q in ask("questions")["questions"] if q["written"])
            entries, waits = ask("question", question=question)["entries"], []
            yield "mark, until a question is open", _since(start)
            for entry in entries[:SMALL]:
                start = time.perf_counter()
                ask("answer", question=question, student=entry["student"])
                waits.append(time.perf_counter() - start)
            yield "mark, the next answer (median)", f"{1000 * median(waits):.0f} ms"
            start = time.perf_counter()
            ask("groups")
            yield "mark, the groups of wrong answers", _since(start)
        finally:
            server.terminate()


def _service_pages(course: Course) -> Timings:
    """Each page of `gradefit serve` twice, and then one more hand-in."""
    token = tokens_in(course.root)[0]
    command = [sys.executable, "-m", "gradefit", "links", "--marker", "sample"]
    link = subprocess.check_output(command, cwd=course.root, text=True)
    markers_token = link.rpartition("#")[2].split()[0]
    pages = [
        ("a student's list", "", token),
        ("a student's results", f"assignments/{ASSIGNMENT}", token),
        ("the staff's page", "staff/", markers_token),
    ]
    with serving(course.root) as (_, port), requests.Session() as session:
        session.trust_env = False
        for label, path, bearer in pages:
            waits = []
            for _ in range(2):
                start = time.perf_counter()
                headers = {"Authorization": f"Bearer {bearer}"}
                session.get(f"http://127.0.0.1:{port}/{path}", headers=headers).raise_for_status()
                waits.append(_since(start))
            yield f"serve, {label}: first, and again", ", ".join(waits)
        paths = sorted(course.root.glob(f"submitted/*/{ASSIGNMENT}/*.ipynb"))[1:12]
        others = ServedClass(port, [token], [path.read_bytes() for path in paths])
        results = median(each.graded - each.sent for each in map(others.hand_in, range(5)))
        yield "serve, a hand-in's results (median of 5)", f"{results:.2f} s"


def _put_back_old_assignments(course: Course) -> None:
    """As version 0.2.0 wrote them, except the one that the class has handed in."""
    others = set(course.assignments()) - {ASSIGNMENT}
    folders = tuple(f"{top}/{name}/" for top in ("source", "grader_tests") for name in others)
    for folder in folders:
        shutil.rmtree(course.root / folder)
    for path, text in load(OLD_BASES, dict[str, Base])["0.2.0 en"].files.items():
        if path.startswith(folders):
            write_atomically(course.root / path, text)
    (course.root / BASE_FILE).unlink()


def _since(start: float) -> str:
    return f"{time.perf_counter() - start:.2f} s"


def _fill_in(sheet: Path) -> None:
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"points": "7", "comment": "A sample."} for row in csv.DictReader(file)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
