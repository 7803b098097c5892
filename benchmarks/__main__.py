"""Usage: python -m benchmarks [--students N] [--only speed|scale]. Linux only."""

import argparse
import compileall
import platform
import shutil
import tempfile
from pathlib import Path

from benchmarks.classes import unconfigured_copy, write_class
from benchmarks.measuring import Cost, measure, together
from gradefit.cli.course_template import write_course
from gradefit.course import Course
from gradefit.sandbox.capacity import default_jobs
from gradefit.settings import Limits

ROOT = Path(__file__).resolve().parent.parent
SCALE_ASSIGNMENT = "hw1"


def report(label: str, figure: object) -> None:
    print(f"{label:58}{figure}", flush=True)


def new_course(folder: Path) -> Course:
    write_course(folder)
    compileall.compile_dir(folder / "grader_tests", quiet=1)
    compileall.compile_dir(folder / "reference_impl", quiet=1)
    measure("gradefit", "build", cwd=folder)
    return Course.find(folder)


def collect_class(course: Course, assignment: str, size: int) -> Cost:
    download = course.root.parent / "download"
    write_class(assignment, size, download)
    cost = measure("gradefit", "collect", assignment, download, cwd=course.root)
    shutil.rmtree(download)
    return cost


def speed(folder: Path, students: int) -> None:
    course = new_course(folder / "course")
    assignments = course.assignments()
    for assignment in assignments:
        collect_class(course, assignment, students)
    plain, single = folder / "plain", folder / "single"
    unconfigured_copy(course, plain)
    shutil.copytree(course.root, single)
    print(f"{students} students on {len(assignments)} assignments", flush=True)

    ours = measure("gradefit", "grade", cwd=course.root)
    report("gradefit grade", ours)
    one_job = measure("gradefit", "grade", "--jobs", 1, cwd=single)
    report("gradefit grade --jobs 1", one_job)
    floor = float(measure("benchmarks.floor", cwd=course.root, path=ROOT).printed.split()[-1])
    report("the floor", f"{floor:.1f} s of CPU")
    report("CPU time against the floor (target 1.3)", f"{ours.cpu / floor:.2f}")
    report("the same with --jobs 1", f"{one_job.cpu / floor:.2f}")
    feedback = measure("gradefit", "feedback", cwd=course.root)
    report("gradefit feedback", feedback)

    def nbgrader(command: str) -> Cost:
        return together(
            measure("nbgrader", command, name, cwd=plain, path=plain) for name in assignments
        )

    nbgrader("generate_assignment")
    theirs = nbgrader("autograde")
    report("nbgrader autograde", theirs)
    report("times faster than nbgrader (target 10)", f"{theirs.wall / ours.wall:.1f}")
    report("the same with --jobs 1 (target 5)", f"{theirs.wall / one_job.wall:.1f}")
    their_feedback = nbgrader("generate_feedback")
    report("nbgrader generate_feedback", their_feedback)
    report("feedback, times faster (target 1)", f"{their_feedback.wall / feedback.wall:.1f}")


def scale(folder: Path, students: int) -> None:
    graded = {}
    for size in (students, 10 * students, 20 * students):
        course = new_course(folder / str(size) / "course")
        report(
            f"{size} students on {SCALE_ASSIGNMENT}: collect",
            collect_class(course, SCALE_ASSIGNMENT, size),
        )
        costs = {}
        for label in ("grade", "grade again", "feedback", "report", "export"):
            options = ["--to", "grades.csv"] if label == "export" else []
            costs[label] = measure(
                "gradefit", label.split()[0], SCALE_ASSIGNMENT, *options, cwd=course.root
            )
            report(f"  {label}", costs[label])
        graded[size] = costs
        shutil.rmtree(course.root)
    small, large = graded[students]["grade"], graded[10 * students]["grade"]
    report("ten times the students: time (target 11)", f"{large.wall / small.wall:.1f}")
    report(
        "ten times the students: memory (target 1.5)", f"{large.megabytes / small.megabytes:.2f}"
    )
    again = graded[10 * students]["grade again"]
    report("nothing changed, against the full run (target 2%)", f"{again.wall / large.wall:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--only", choices=["speed", "scale"])
    options = parser.parse_args()
    compileall.compile_dir(ROOT / "src", quiet=1)
    print(
        f"{default_jobs(Limits())} jobs, {platform.platform()}, Python {platform.python_version()}"
    )
    for part in (speed, scale):
        if options.only in (None, part.__name__):
            with tempfile.TemporaryDirectory(prefix="gradefit-bench-") as folder:
                part(Path(folder), options.students)


main()
