"""Where the service is, as its users' browsers know it."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from gradefit.course import Course

LOOPBACK, DEFAULT_PORT = "127.0.0.1", 8740
_LAST_USED = "address"


@dataclass(frozen=True)
class Address:
    url: str  # ends in /

    @classmethod
    def of(cls, course: Course) -> "Address":
        """The one in the settings, or else where the service last listened, or would."""
        last = course.workspace / _LAST_USED
        own = last.read_text("utf-8") if last.exists() else f"http://{LOOPBACK}:{DEFAULT_PORT}/"
        return cls(course.settings.service_url or own)

    def remember(self, course: Course) -> None:
        (course.workspace / _LAST_USED).write_text(self.url, "utf-8")

    @property
    def prefix(self) -> str:
        """The path that every route is under. It begins and ends in /."""
        return urlsplit(self.url).path

    @property
    def origin(self) -> str:
        return self.url.removesuffix(self.prefix)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")

    def link(self, token: str) -> str:
        """A browser never sends what follows the #, so no log or referrer can hold the token."""
        return f"{self.url}#{token}"


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
