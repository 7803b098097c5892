"""Every address with every role, and the guards in front of them, under a path prefix."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
from classroom import book
from desk_support import DUE, open_course, work
from service.service_support import Service, printed_token, student_tokens
from support import gradefit

from gradefit.course import Course
from gradefit.gradebook.due_dates import Schedule, changing_dates, set_due, set_published
from gradefit.gradebook.rows import grant_extension
from gradefit.gradebook.teams import write_teams
from gradefit.sandbox.confinement import why_not_confinable
from gradefit.service.address import Address
from gradefit.service.desk import Desk
from gradefit.service.handler import Site
from gradefit.service.running import routes
from gradefit.service.server import every_route
from gradefit.service.sign_in import MOST_FAILURES, Links
from gradefit.service.student_page import MOST_AT_ONCE

pytestmark = pytest.mark.skipif(bool(why_not_confinable()), reason="the service only confines")

CONFIG = """
c.Gradefit.service_url = "https://grades.example.invalid/ml/"
c.Gradefit.hand_in_mb = 1
"""
DAY = timedelta(days=1)
# For each route: who may use it, and an address that it answers.
ROUTES = {
    "": ("student", ""),
    "assignments/([^/]+)": ("student", "assignments/ps"),
    "assignments/([^/]+)/handouts/([^/]+)": ("student", "assignments/ps/handouts/ps.zip"),
    "assignments/([^/]+)/attempts/([^/]+)": ("student", "assignments/ps/attempts/{attempt}"),
    "assignments/([^/]+)/feedback/([^/]+)": ("student", "assignments/ps/feedback/sums"),
    "api/hand-in/([^/]+)": ("student", "api/hand-in/ps"),
    "api/choose/([^/]+)": ("student", "api/choose/ps"),
    "api/regrade/([^/]+)": ("student", "api/regrade/ps"),
    "staff/": ("marker", "staff/"),
    r"staff/reports/([^/]+)\.html": ("marker", "staff/reports/ps.html"),
    "staff/feedback/([^/]+)/([^/]+)/([^/]+)": ("marker", "staff/feedback/ann/ps/sums"),
    r"mark/api/(\w+)": ("marker", "mark/api/questions"),
    r"mark/(base\.css|feedback\.css)": ("anyone", "mark/base.css"),
    r"mark/([\w.]*)": ("anyone", "mark/"),
    r"static/([\w.]+)": ("anyone", "static/service.js"),
    "api/sign-in": ("anyone", "api/sign-in"),
    "api/sign-out": ("anyone", "api/sign-out"),
}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """A running service, to which Ann has handed in. Tam and Tom are a team."""
    root = open_course(tmp_path_factory.mktemp("routes") / "course", CONFIG)
    names = "".join(f"{name},Sample {name.title()}\n" for name in ("ann", "bo", "di", "tam", "tom"))
    (root / "roster.csv").write_text(f"id,name\n{names}")
    tokens = student_tokens(root, "--roster", "roster.csv")
    tokens["marker"] = printed_token(root, "--marker", "Dee")
    course = Course.find(root)
    with changing_dates(course, "ps") as standing:
        write_teams(standing.rows.db, standing.rows.assignment_id, [("tam", "tom")])
    with Service(root) as service:
        notebook = work(course, square="x + x  # CANARY-ANN")
        sent = service.ask("api/hand-in/ps?wait=20", tokens["ann"], notebook).json
        yield SimpleNamespace(
            course=course, service=service, ask=service.ask, sent=sent, notebook=notebook, **tokens
        )
    assert "Traceback" not in service.printed
    stored = [path.read_bytes() for path in root.rglob("*") if path.is_file()]
    for token in tokens.values():
        assert token not in service.printed
        assert sum(token.encode() in content for content in stored) <= 1  # links.csv


@pytest.fixture
def published(term):
    with changing_dates(term.course, "ps") as standing:
        set_published(standing.rows, True)
    yield
    with changing_dates(term.course, "ps") as standing:
        set_published(standing.rows, False)


def test_a_hand_in_is_answered_with_its_score_and_receipt(term):
    assert (term.sent["status"], term.sent["score"], term.sent["max_score"]) == ("graded", 5, 10)
    kept = term.ask(f"assignments/ps/attempts/{term.sent['receipt']['id']}", term.ann)
    assert kept.body == term.notebook
    assert kept.headers["Content-Disposition"].startswith("attachment;")
    assert kept.headers["Content-Type"] == "application/octet-stream"
    wrong = term.ask("api/hand-in/ps", term.ann, b"not a notebook")
    assert wrong.status == 422 and wrong.json["error"]
    assert term.ask("api/hand-in/ps", term.ann).json["score"] == 5
    assert term.ask("api/hand-in/absent", term.ann, term.notebook).status == 404


def test_every_route_with_every_role(term, published):
    with book(term.course.root) as gradebook:
        site = Site(term.course, gradebook, Address.of(term.course), Links())
        table = every_route(site, routes(site, Desk(term.course)))
    assert {pattern for pattern, _, _ in table} == set(ROUTES)
    attempt = term.sent["receipt"]["id"]
    people = {
        "ann": ("student", term.ann),
        "bo": ("student", term.bo),
        "marker": ("marker", term.marker),
        "nobody": ("", None),
        "forger": ("", "gf" + "0" * 40),
    }
    for pattern, handler, _ in table:
        allowed, path = ROUTES[pattern]
        assert re.fullmatch(pattern, path)
        bodies = [body for verb, body in (("get", None), ("post", {})) if verb in vars(handler)]
        assert bodies
        for body in bodies:
            for name, (role, token) in people.items():
                answer = term.ask(path.format(attempt=attempt), token, body, X_Forwarded_For=path)
                case = (path, body, name, answer.status)
                assert "default-src 'none'" in answer.headers["Content-Security-Policy"], case
                if allowed not in (role, "anyone"):
                    expected = {"marker": 302, "": 200}[role] if not path else 403 if role else 401
                    is_home = path == "assignments/ps" and role == "marker"
                    assert answer.status == (302 if is_home else expected), case
                elif name != "bo":
                    assert answer.status in ((200,) if body is None else (200, 400, 409)), case
                if name != "ann" and (name, allowed) != ("marker", "marker"):
                    assert not re.search(f"CANARY|Sample Ann|{attempt}".encode(), answer.body), case
                assert not re.search(rb"gf[0-9a-f]{40}", answer.body), case


def test_attempts_are_shared_by_a_team_and_with_nobody_else(term):
    sent = term.ask("api/hand-in/ps?wait=20", term.tam, work(term.course)).json
    theirs = sent["receipt"]["id"]
    assert term.ask(f"assignments/ps/attempts/{theirs}", term.tom).body == work(term.course)
    page = term.ask("", term.tom).text
    assert theirs in page and "sent by Sample Tam" in page
    assert term.ask(f"assignments/ps/attempts/{theirs}", term.ann).status == 404
    assert term.ask("api/choose/ps", term.ann, {"attempt": theirs}).status == 404
    for path in ("..%2Fgradebook.db", "..%2Fsource%2Fps%2Fsums.ipynb"):
        assert term.ask(f"assignments/ps/handouts/{path}", term.ann).status == 404


def test_the_page_says_when_collected_work_counts_instead(term, tmp_path):
    def is_said():
        return "collected other work" in term.ask("assignments/ps", term.tom).text

    sent = term.ask("api/hand-in/ps?wait=20", term.tam, work(term.course)).json
    assert not is_said()
    (mailed := tmp_path / "sums.ipynb").write_bytes(work(term.course, square="x**3"))
    gradefit("collect", "ps", mailed, "--student", "tam", cwd=term.course.root, expect=0)
    assert is_said()
    term.ask("api/choose/ps", term.tam, {"attempt": sent["receipt"]["id"]})
    assert not is_said()


def test_a_held_answer_is_noted_and_a_markers_change_waits_for_publishing(term):
    def listed():
        page = term.ask("assignments/ps", term.di).text
        assert "set by your marker" not in page
        line = re.search(r'id="assignments".*?</nav>', page, re.S)[0]
        return re.findall(r"<b>([\d.]+)</b>", line + page.partition('id="attempts"')[2]), (
            "Provisional" in line
        )

    def give(cell, points):
        with book(term.course.root) as gradebook:
            grade = gradebook.find_grade(cell, "sums", "ps", "di")
            grade.manual_score, grade.needs_manual_grade = points, False
            gradebook.db.commit()

    def publish(is_published):
        with changing_dates(term.course, "ps") as standing:
            set_published(standing.rows, is_published)

    held = work(term.course, square="__import__('absent_package').square(x)")
    assert term.ask("api/hand-in/ps?wait=20", term.di, held).json["status"] == "held"
    assert listed() == (["5"], True)
    give("test_double", 0.5)
    assert listed() == (["5"], True)
    publish(True)
    assert listed() == (["3.5"], True)
    publish(False)

    assert term.ask("api/hand-in/ps?wait=20", term.di, work(term.course)).json["score"] == 10
    assert listed() == (["10", "10"], False)  # in the list, and beside the attempt


def test_full_feedback_waits_for_publishing_and_for_an_extension_to_end(term):
    def statuses():
        feedback = term.ask("assignments/ps/feedback/sums", term.ann)
        chosen = term.ask("api/choose/ps", term.ann, {"attempt": term.sent["receipt"]["id"]})
        sent = term.ask("api/hand-in/ps?wait=20", term.ann, term.notebook)
        assert ("Ask for a regrade" in term.ask("", term.ann).text) == (feedback.status == 200)
        return feedback.status, chosen.status, sent.status

    def move(due, extension):
        with changing_dates(term.course, "ps") as standing:
            set_due(standing.rows, due)
            grant_extension(standing.rows, "ann", extension)

    is_open, is_closed = (404, 200, 200), (200, 409, 409)
    assert statuses() == is_open
    assert term.ask("api/regrade/ps", term.ann, {"question": "", "text": "Why?"}).status == 404
    move(DUE - 9 * DAY, 3 * DAY)
    assert "for ann." in gradefit("publish", "ps", cwd=term.course.root, expect=0).stdout
    assert statuses() == is_open
    assert term.ask("api/hand-in/ps", term.bo, term.notebook).status == 409
    move(DUE - 9 * DAY, DAY)
    assert statuses() == is_closed
    gradefit("publish", "ps", "--undo", cwd=term.course.root, expect=0)
    assert statuses() == is_open
    move(DUE, 0 * DAY)
    assert Schedule(DUE, True).is_closed(DUE, DUE - DAY)  # publishing early closes it too


def test_a_team_asks_once_about_a_question_and_shares_the_reply(term):
    term.ask("api/hand-in/ps?wait=20", term.tam, work(term.course))
    with changing_dates(term.course, "ps") as standing:
        set_published(standing.rows, True)
        question = standing.rows.graded_cells["sums", "test_halve"]

    def ask(token, text):
        return term.ask("api/regrade/ps", token, {"question": question, "text": text}).status

    def mark(call, **request):
        return term.ask(
            f"mark/api/{call}", term.marker, {"question": "ps/sums/test_halve"} | request
        )

    try:
        assert ask(term.tom, " ") == ask(term.tom, "x" * 501) == 400
        assert (ask(term.tom, "CANARY-ASK"), ask(term.tam, "Again")) == (200, 409)
        assert [each["waiting"] for each in mark("questions").json["questions"]] == [0, 1, 0]
        assert "1 regrade request" in term.ask("staff/", term.marker).text
        entry, *others = mark("question").json["entries"]
        assert entry["regrade"]["request"] == "CANARY-ASK"
        assert others and not any(each["regrade"] for each in others)
        settled = mark("reply", student=entry["student"], text="CANARY-REPLY", marker="Another")
        assert settled.json["entries"][0]["regrade"]["marker"] == "Dee"
        assert mark("reply", student=entry["student"], text="Unaware").status == 400
        assert not any(each["waiting"] for each in mark("questions").json["questions"])
        assert all("CANARY-REPLY" in term.ask("", token).text for token in (term.tam, term.tom))
        assert "CANARY" not in term.ask("", term.ann).text
    finally:
        with changing_dates(term.course, "ps") as standing:
            set_published(standing.rows, False)


def test_a_cookie_serves_only_the_services_own_pages(term):
    cookie = term.ask("api/sign-in", None, {"token": term.ann}).headers["Set-Cookie"]
    assert {"HttpOnly", "Path=/ml/", "SameSite=Lax", "Secure"} <= set(cookie.split("; "))
    choice = {"attempt": term.sent["receipt"]["id"]}

    def status(**headers):
        return term.ask(
            "api/choose/ps", None, choice, Cookie=cookie.split(";")[0], **headers
        ).status

    own = "grades.example.invalid"
    assert status(Host=own, Origin=f"https://{own}") == status(Origin=term.service.origin) == 200
    assert status() == status(Origin="null") == status(Origin="https://other.invalid") == 403
    assert status(Host="other.invalid", Origin="http://other.invalid") == 403


def test_failed_sign_ins_are_limited_without_locking_anyone_out(term):
    def status(token, sender):
        return term.ask("api/sign-in", None, {"token": token}, X_Forwarded_For=sender).status

    # Twice the limit, since the count starts afresh each minute.
    tried = [status("wrong", f"spoof-{n}, campus") for n in range(2 * MOST_FAILURES + 1)]
    assert tried[:MOST_FAILURES] == [401] * MOST_FAILURES and 429 in tried
    assert (status(term.ann, "campus"), status("wrong", "home")) == (200, 401)


def begin_upload(term, path, token, length):
    """A connection on which only the headers have been sent."""
    connection = socket.create_connection(("127.0.0.1", term.service.port), timeout=30)
    headers = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nExpect: 100-continue"
    connection.sendall(f"POST /ml/{path} HTTP/1.1\r\n{headers}\r\n{length}\r\n\r\n".encode())
    return connection, int(connection.recv(4096).split()[1])


def test_too_much_is_refused_before_it_is_read(term):
    for path, token, size, expected in (
        ("api/hand-in/ps", term.bo, 2_000_000, 413),
        ("api/hand-in/ps", "wrong", 500_000, 401),
        ("api/regrade/ps", term.bo, 20_000, 413),
        ("api/sign-in", "", 20_000, 413),
    ):
        connection, status = begin_upload(term, path, token, f"Content-Length: {size}")
        connection.close()
        assert status == expected
    connection, _ = begin_upload(term, "api/hand-in/ps", term.bo, "Transfer-Encoding: chunked")
    with connection:
        connection.sendall(b"200000\r\n")
        assert connection.recv(4096).split()[1] == b"400"


def test_one_student_has_only_so_many_uploads_open(term):
    size = "Content-Length: 1000"
    uploads = [
        begin_upload(term, "api/hand-in/ps", term.tom, size) for _ in range(MOST_AT_ONCE + 1)
    ]
    assert [status for _, status in uploads] == [100] * MOST_AT_ONCE + [429]
    assert term.ask("", term.ann).status == 200
    for connection, _ in uploads:
        connection.close()
    deadline = time.monotonic() + 30
    while term.ask("", term.tom).status != 200:
        assert time.monotonic() < deadline


def test_neither_a_report_nor_a_hand_in_waits_for_the_courses_lock(term):
    with term.course.locked(), ThreadPoolExecutor() as threads:
        report = threads.submit(term.ask, "staff/reports/ps.html", term.marker)
        sent = term.ask("api/hand-in/ps?wait=0", term.bo, work(term.course, halve="x"))
        assert (sent.status, sent.json["status"]) == (202, "waiting")
        assert 'href="../feedback/ann/ps/sums"' in report.result().text
    assert term.ask("api/hand-in/ps?wait=20", term.bo).json["score"] == 7


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_it_leaves_loopback_only_with_a_certificate(term, tmp_path):
    root = shutil.copytree(term.course.root, tmp_path / "course")
    assert "--certificate" in gradefit("serve", "--host", "0.0.0.0", cwd=root, expect=2).stderr
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=sample"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(request, check=True)
    with Service(root, "--certificate", certificate, "--key", key) as service:
        service.tls = ssl.create_default_context(cafile=certificate)
        assert "Sample Ann" in service.ask("", term.ann).text
