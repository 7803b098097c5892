"""A question's rubric items as markers use them: the source's, with the markers' own edits."""

import uuid
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from gradefit.gradebook.database import Records

_SAME_ITEM = 0.75  # how alike two wordings must be for an item to keep its ticks


@dataclass(frozen=True)
class RubricItem:
    points: float
    text: str  # students see it
    note: str = ""  # for markers only
    id: str = ""


@dataclass
class Rubric:
    items: list[RubricItem] = field(default_factory=list)
    source: list[RubricItem] = field(default_factory=list)  # as the notebook last had them

    def worth(self, ticks: list[str]) -> float:
        return sum(item.points for item in self.items if item.id in ticks)

    def following(self, source: list[RubricItem], ticked: set[str]) -> "Rubric":
        """This rubric, updated to the notebook's items, `source`. Ticked items are all kept."""
        source = self._identified(source)
        before, now = ({item.id: item for item in items} for items in (self.source, self.items))
        items = []
        for item in source:
            if item.id in before and item.id in now:
                items.append(_merged(before[item.id], now[item.id], item))
            elif item != before.get(item.id):  # otherwise a marker has removed it
                items.append(item)
        listed = {item.id for item in source}
        others = (item for item in self.items if item.id not in listed)
        return Rubric(
            [*items, *(i for i in others if i.id in ticked or i.id not in before)], source
        )

    def _identified(self, source: list[RubricItem]) -> list[RubricItem]:
        """The items, each given the id of the known item with the same or nearly the same text."""
        known = [*self.source, *self.items]
        ids: dict[int, str] = {}
        for likeness in (1, _SAME_ITEM):
            for position, item in enumerate(source):
                free = {k.text: k.id for k in reversed(known) if k.id not in ids.values()}
                alike = get_close_matches(item.text, free, 1, likeness)
                if alike and position not in ids:
                    ids[position] = free[alike[0]]
        return [replace(item, id=ids.get(n) or new_item_id()) for n, item in enumerate(source)]


RUBRICS = Records("gradefit_rubrics", "cell_id", Rubric)


def _merged(before: RubricItem, edited: RubricItem, now: RubricItem) -> RubricItem:
    """What has changed in the notebook wins; the rest stays as markers left it."""
    return RubricItem(
        edited.points if now.points == before.points else now.points,
        edited.text if now.text == before.text else now.text,
        edited.note if now.note == before.note else now.note,
        now.id,
    )


def new_item_id() -> str:
    return uuid.uuid4().hex[:8]
