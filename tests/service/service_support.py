"""`gradefit serve`, running, and plain requests to it."""

import csv
import http.client
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from support import gradefit


def read_links(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def student_tokens(course, *options):
    gradefit("links", "--to", "links.csv", *options, cwd=course, expect=0)
    return {key: row["token"] for key, row in read_links(course / "links.csv").items()}


def printed_token(course, *options):
    return re.search(r"#(gf\w+)", gradefit("links", *options, cwd=course, expect=0).stdout)[1]


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Service:
    tls = None

    def __init__(self, course, *options):
        self.course, self.log = course, course.parent / f"{course.name}-errors.txt"
        command = [Path(sys.executable).parent / "gradefit", "serve", "--port", "0", *options]
        with self.log.open("w") as errors:
            self.process = subprocess.Popen(
                command, cwd=course, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        first = self.process.stdout.readline()
        assert first.startswith("Serving at"), self.log.read_text()
        self.prefix = re.search(r"://[^/]+(/\S*)", first)[1]
        self.port = int(re.findall(r"127\.0\.0\.1:(\d+)", first)[-1])
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self.prefix

    def ask(self, path, token=None, body=None, **headers):
        """A GET, or with a body a POST."""
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if isinstance(body, dict):
            body = json.dumps(body)
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        if self.tls:
            connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls)
        try:
            headers = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET" if body is None else "POST", self.prefix + path, body, headers)
            answer = connection.getresponse()
            return Answer(answer.status, answer.headers, answer.read())
        finally:
            connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.printed = self.process.communicate(timeout=30)[0] + self.log.read_text()
        finally:
            self.process.kill()
