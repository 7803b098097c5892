import os
import shutil
import socket
from dataclasses import dataclass, field

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other tests mind
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("GRADEFIT_REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium, and there is no `chromium` on the PATH")
    from playwright.sync_api import sync_playwright

    offline = "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    options = [offline, "--ignore-certificate-errors"]  # the hosting tests make their own
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=options)
        yield chromium
        chromium.close()


@dataclass
class Visit:
    page: object
    errors: list = field(default_factory=list)
    requests: list = field(default_factory=list)

    def text(self, selector="body"):
        return " ".join(self.page.locator(selector).first.inner_text().split())

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    @property
    def planted_script_ran(self):
        return any(frame.evaluate("'planted' in window") for frame in self.page.frames)

    @property
    def fits_the_window(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def visit(browser):
    """Open a file or an address, noting console errors and every request but the page's own."""
    contexts = []

    def open_page(target, **options):
        address = target if isinstance(target, str) else target.as_uri()
        contexts.append(browser.new_context(**options))
        seen = Visit(contexts[-1].new_page())
        seen.page.on("console", lambda line: line.type == "error" and seen.errors.append(line.text))
        seen.page.on("pageerror", lambda error: seen.errors.append(str(error)))
        seen.page.on("request", lambda sent: sent.url != address and seen.requests.append(sent.url))
        seen.page.goto(address)
        return seen

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="module")
def elsewhere():
    """The address that planted images name: a port of our own, which refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/planted"
