"""The student's page."""

from gradefit.gradebook.links import Role
from gradefit.service.handler import Handler, Route


def routes() -> list[Route]:
    return [("", _Home, {})]


class _Home(Handler):
    role = Role.STUDENT

    def refuse_role(self) -> None:
        self.redirect(f"{self.site.address.prefix}mark/")

    def get(self) -> None:
        self.finish(self.page("notice.html", message=self.visitor.name))
