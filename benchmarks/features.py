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
from gradefit.course import Course
from gradefit.judge.runner import solved_notebook
from gradefit.release.blueprint import make_blueprint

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
    yield "grade", command("grade")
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
            yield "mark, until a question is open", f"{time.perf_counter() - start:.1f} s"
            for entry in entries[:SMALL]:
                start = time.perf_counter()
                ask("answer", question=question, student=entry["student"])
                waits.append(time.perf_counter() - start)
            yield "mark, the next answer (median)", f"{1000 * median(waits):.0f} ms"
        finally:
            server.terminate()


def _fill_in(sheet: Path) -> None:
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"points": "7", "comment": "A sample."} for row in csv.DictReader(file)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
