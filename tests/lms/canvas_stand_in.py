"""A Canvas and its file store on two loopback ports, after Canvas's source and API documentation.

It pages with Link headers, throttles, serves files by a redirect to the store, takes uploads in
the three documented steps, and applies a late policy, a grading scheme and a posting policy.
Every student here is made up.
"""

import json
import math
import re
import threading
from datetime import datetime
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlencode, urlsplit

TOKEN = "1234~sample-token"
DUE = "2026-10-06T04:59:59Z"
PAGE = 3  # Canvas may give fewer than per_page asks for
_COURSE = "/api/v1/courses/7"
_SUBMISSIONS = f"{_COURSE}/assignments/701/submissions"


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        url = urlsplit(self.path)
        self.route, self.query = url.path, parse_qs(url.query)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answer(self)
        if answer is None:  # the line goes dead
            return
        status, content, headers = (*answer, {})[:3]
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_PUT = do_POST = respond

    def log_message(self, *_):
        pass


class CanvasStandIn:
    def __init__(self):
        self.assignment = {"id": 701, "name": "Homework 1", "points_possible": 20, "due_at": DUE}
        self.users, self.submissions, self.files = {}, {}, {}
        self.late_percent_per_day = None  # None for a course that never had a late policy
        self.upload_status = 301  # or another redirect, or 201
        self.scheme = {}  # the percentage for each grade's name
        self.reads_prefer_points = True  # older versions do not
        self.enrolments = {}  # by user, unless it is "active"
        self.before = self.after = lambda request: False  # may give another answer, or None
        self.requests, self.store_requests = [], []
        self._ids = count(5000)
        self._servers = [self._serve(self._canvas), self._serve(self._store)]
        self.site, self.store = (f"http://127.0.0.1:{s.server_port}" for s in self._servers)
        self.address = f"{self.site}/courses/7"

    def _serve(self, answer):
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        server.answer = answer
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server

    def close(self):
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def enrol(self, user, name):
        """A name of None is Canvas's Test Student, who has a submission but is on no roster."""
        if name:
            self.users[user] = {"id": user, "sortable_name": name, "email": f"{user}@example.edu"}
        empty = ("attempt", "submitted_at", "entered_score", "grader_id", "late_policy_status")
        self.submissions[user] = dict.fromkeys(empty) | {
            "user_id": user,
            "assignment_id": 701,
            "cached_due_date": DUE,
            "submission_comments": [],
            "grade_matches_current_submission": True,
        }

    def hand_in(self, user, files, at="2026-10-05T12:00:00Z"):
        own = self.submissions[user]
        own["attachments"] = [self._add_file(name, content) for name, content in files.items()]
        own["attempt"], own["submitted_at"] = (own["attempt"] or 0) + 1, at
        own["grade_matches_current_submission"] = own["entered_score"] is None

    def leave(self, user, state):
        """Canvas still lists the submission of an inactive student, but not of a deleted one."""
        self.enrolments[user] = state
        if state == "deleted":
            del self.submissions[user]

    def grade(self, user, score):
        graded = {"entered_score": score, "grader_id": 1, "grade_matches_current_submission": True}
        self.submissions[user] |= graded
        if not self.assignment.get("post_manually"):
            self.submissions[user]["posted_at"] = "2026-10-10T12:00:00Z"

    def scores(self):
        shown = map(self._shown, self.submissions)
        return {each["user_id"]: each["score"] for each in shown if each["score"] is not None}

    def feedback(self, user, attempt=None):
        """The text of each file in the comments, or in one attempt's, the oldest first."""
        comments = self.submissions[user]["submission_comments"]
        comments = [c for c in comments if attempt in (None, c["attempt"] or 1)]
        return [self.files[f["id"]]["content"].decode() for c in comments for f in c["attachments"]]

    @property
    def writes(self):
        return [request for request in self.requests if request.command != "GET"]

    def _add_file(self, name, content=None):
        key = next(self._ids)
        self.files[key] = {"name": name, "content": content, "is_ready": content is not None}
        return self._file(key)

    def _file(self, key):
        file, url = self.files[key], f"{self.site}/files/{key}/download?verifier=v{key}"
        size = len(file["content"] or b"")
        return {"id": key, "display_name": file["name"], "size": size, "url": url}

    def _shown(self, user, include=()):
        own = dict(self.submissions[user])
        times = own["submitted_at"], own["cached_due_date"]
        seconds = 0
        if all(times):
            handed_in, due = map(datetime.fromisoformat, times)
            seconds = max(0, int((handed_in - due).total_seconds()))
        if own["late_policy_status"] == "late":
            seconds = own["seconds_late_override"]
        status = own["late_policy_status"]
        is_let_off = own.get("excused") or own.get("custom_grade_status_id")
        late = not is_let_off and (status == "late" if status else seconds > 0)
        percent = late * math.ceil(seconds / 86_400) * (self.late_percent_per_day or 0)
        score = own["entered_score"]
        score = score and score - self.assignment["points_possible"] * percent / 100
        if "submission_comments" not in include:
            del own["submission_comments"]
        return own | {"seconds_late": seconds, "late": late, "score": score}

    def _canvas(self, request):
        self.requests.append(request)
        if (instead := self.before(request)) is not False:
            return instead
        answer = self._answer(request)
        return answer if (instead := self.after(request)) is False else instead

    def _answer(self, request):
        route, include = request.route, request.query.get("include[]", [])
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            errors = {"errors": [{"message": "Invalid access token."}]}
            return 401, errors, {"WWW-Authenticate": 'Bearer realm="canvas-lms"'}
        if route == f"{_COURSE}/assignments":
            others = [{"id": 710 + n, "name": f"Homework 1{n}"} for n in range(PAGE)]
            return self._page(request, [*others, self.assignment])
        if route == f"{_COURSE}/search_users":
            states = request.query.get("enrollment_state[]", ["active", "invited", "inactive"])
            listed = [u for u in self.users if self.enrolments.get(u, "active") in states]
            return self._page(request, [self.users[user] for user in listed])
        if route == f"{_COURSE}/late_policy" and self.late_percent_per_day is not None:
            enabled = self.late_percent_per_day > 0
            return 200, {"late_policy": {"late_submission_deduction_enabled": enabled}}
        if route == _SUBMISSIONS:
            return self._page(request, [self._shown(user, include) for user in self.submissions])
        if found := re.fullmatch(rf"{_SUBMISSIONS}/(\d+)", route):
            if request.command == "PUT":
                self._edit(int(found[1]), parse_qs(request.body.decode()))
            return 200, self._shown(int(found[1]), include)
        if re.fullmatch(rf"{_SUBMISSIONS}/\d+/comments/files", route):
            key = self._add_file(parse_qs(request.body.decode())["name"][0])["id"]
            return 200, {"upload_url": f"{self.store}/", "upload_params": {"key": str(key)}}
        if found := re.fullmatch(r"/api/v1/files/(\d+)(/create_success)?", route):
            if request.command != "GET":
                return 404, {}
            self.files[int(found[1])]["is_ready"] |= bool(found[2])
            return 200, self._file(int(found[1]))
        if found := re.fullmatch(r"/files/(\d+)/download", route):
            return 302, b"", {"Location": f"{self.store}/{found[1]}"}
        return 404, {"errors": [{"message": "The specified resource does not exist."}]}

    def _page(self, request, items):
        page = int(request.query.get("page", [1])[0])
        links = {"current": page} | ({"next": page + 1} if page * PAGE < len(items) else {})
        queries = {rel: urlencode(request.query | {"page": n}, True) for rel, n in links.items()}
        url = f"{self.site}{request.route}"
        header = ",".join(f'<{url}?{query}>; rel="{rel}"' for rel, query in queries.items())
        return 200, items[(page - 1) * PAGE : page * PAGE], {"Link": header}

    def _edit(self, user, form):
        if grade := form.get("submission[posted_grade]"):
            as_points = form.get("prefer_points_over_scheme") == ["true"]
            self.grade(user, self._score(grade[0], as_points and self.reads_prefer_points))
        if "comment[text_comment]" in form:
            keys = map(int, form.get("comment[file_ids][]", []))
            files = [self._file(key) for key in keys if self.files[key]["is_ready"]]
            attempt = int(form["comment[attempt]"][0]) if "comment[attempt]" in form else None
            assert (attempt or 0) <= (self.submissions[user]["attempt"] or 0)
            comment = {"id": next(self._ids), "attachments": files, "attempt": attempt}
            self.submissions[user]["submission_comments"].append(comment)

    def _score(self, grade, as_points):
        if grade.endswith("%"):
            return self.assignment["points_possible"] * float(grade[:-1]) / 100
        if grade in self.scheme and not as_points:
            return self.assignment["points_possible"] * self.scheme[grade] / 100
        return float(grade)

    def _store(self, request):
        self.store_requests.append(request)
        if request.command == "GET":
            content = self.files[int(request.route[1:])]["content"]
            return (404, b"") if content is None else (200, content)
        heading = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        parts = message_from_bytes(heading + request.body).get_payload()
        if [part.get_param("name", header="Content-Disposition") for part in parts] != [
            "key",
            "file",
        ]:
            return 403, b"The signature does not match."
        key = int(parts[0].get_payload())
        self.files[key]["content"] = parts[1].get_payload(decode=True)
        self.files[key]["is_ready"] = is_done = self.upload_status == 201
        location = f"{self.site}/api/v1/files/{key}{'' if is_done else '/create_success'}"
        return self.upload_status, b"", {"Location": location}
