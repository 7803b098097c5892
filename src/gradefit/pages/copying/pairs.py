"""Pairs of students who share rare traces, found through an index and not by trying every pair."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from markupsafe import Markup

from gradefit.gradebook.result import Student
from gradefit.pages.copying.traces import Trace, TraceKind, marked_runs

ENOUGH = 3  # the weight of evidence at which a pair is listed
_WEIGHTS = {
    TraceKind.WRITING: 3,
    TraceKind.COMMENTS: 3,
    TraceKind.SET: 3,
    TraceKind.RESULTS: 2,
    TraceKind.FORM: 1,
}
# The fewest rare runs that count, and their least share of the shorter text's runs.
_LEAST = {TraceKind.WRITING: (12, 0.4), TraceKind.COMMENTS: (6, 0.4)}
# The most pairs that a class would match so well by chance, if answers were independent.
_BY_CHANCE = 0.2


@dataclass(frozen=True)
class Evidence:
    """A cell of each student's, and what they share."""

    kind: TraceKind
    first: Trace
    second: Trace
    keys: frozenset[int]

    @property
    def sides(self) -> list[Markup]:
        """Both cells as HTML, with shared words marked."""
        return [marked_runs(each.text, self.keys, self.kind) for each in (self.first, self.second)]


@dataclass
class Pair:
    first: Student
    second: Student
    evidence: list[Evidence] = field(default_factory=list)

    @property
    def weight(self) -> int:
        """A cell counts once: the same code is bound to give the same results."""
        by_cell: Counter[str] = Counter()
        for each in self.evidence:
            by_cell[each.first.text] = max(by_cell[each.first.text], _WEIGHTS[each.kind])
        return by_cell.total()


class SharedWork:
    """Takes a class's traces one student at a time, and finds the pairs."""

    def __init__(self, given: set[int]) -> None:
        self._given = given
        self._traces: list[tuple[Student, Trace]] = []
        self._holders: dict[int, dict[str, int]] = defaultdict(dict)  # a trace's number, by student
        self._answers: dict[str, dict[int, Trace]] = defaultdict(dict)  # by student, then key
        self._students: dict[str, Student] = {}

    @property
    def most_sharing(self) -> int:
        """How many students may have something that is still rare."""
        return min(6, max(3, len(self._students) // 50))

    def add(self, student: Student, found: Iterable[Trace]) -> None:
        self._students[student.id] = student
        for trace in found:
            keys = trace.keys - self._given
            if trace.kind is TraceKind.SET:
                self._answers[student.id] |= dict.fromkeys(keys, trace)
            elif keys:
                for key in keys:
                    self._holders[key].setdefault(student.id, len(self._traces))
                self._traces.append((student, trace))

    def pairs(self) -> list[Pair]:
        """Those with enough evidence, the most first. A rare key makes 15 pairs at most."""
        shared: dict[tuple[int, int], set[int]] = defaultdict(set)
        for key, holders in self._holders.items():
            if len(holders) <= self.most_sharing:
                for numbers in combinations(holders.values(), 2):
                    shared[numbers].add(key)
        pairs: dict[tuple[str, str], Pair] = {}
        for (one, other), keys in sorted(shared.items()):
            (first, a), (second, b) = self._traces[one], self._traces[other]
            fewest, share = _LEAST.get(a.kind, (1, 0))
            shorter = min(len(trace.keys - self._given) for trace in (a, b))
            if a.kind is b.kind and len(keys) >= max(fewest, share * shorter):
                pair = pairs.setdefault((first.id, second.id), Pair(first, second))
                pair.evidence.append(Evidence(a.kind, a, b, frozenset(keys)))
        for ours, theirs, forms in self._same_sets():
            new = Pair(self._students[ours], self._students[theirs])
            pair = pairs.setdefault((ours, theirs), new)
            pair.evidence = [each for each in pair.evidence if each.kind is not TraceKind.FORM]
            for form in forms:
                a, b = self._answers[ours][form], self._answers[theirs][form]
                pair.evidence.append(Evidence(TraceKind.SET, a, b, a.keys))
        listed = [pair for pair in pairs.values() if pair.weight >= ENOUGH]
        for pair in listed:
            pair.evidence.sort(key=lambda each: -_WEIGHTS[each.kind])
        return sorted(listed, key=lambda pair: -pair.weight)

    def _same_sets(self) -> Iterator[tuple[str, str, list[int]]]:
        """Pairs whose answers all have the same form, bar one each; and those, the rarest first."""
        answers, class_size = self._answers, len(self._students)
        counts = Counter(key for own in answers.values() for key in own)
        holders: dict[frozenset[int], list[str]] = defaultdict(list)
        for student, own in answers.items():
            whole = frozenset(own)
            for keys in (whole, *(whole - {key} for key in own)):
                holders[keys].append(student)
        groups = (group for group in holders.values() if len(group) <= self.most_sharing)
        for first, second in dict.fromkeys(p for group in groups for p in combinations(group, 2)):
            shared = answers[first].keys() & answers[second].keys()
            forms = sorted(shared, key=lambda key: (counts[key], key))
            chance = math.prod(counts[key] / class_size for key in forms)
            is_telling = any(answers[first][key].is_telling for key in forms)
            if is_telling and chance * math.comb(class_size, 2) <= _BY_CHANCE:
                yield first, second, forms
