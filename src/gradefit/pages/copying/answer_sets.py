"""Students with the same set of answers, which can be rare where no single answer is."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from gradefit.pages.copying.traces import Trace

# The most pairs that a class would match so well by chance, if answers were independent.
_BY_CHANCE = 0.2


def same_sets(
    answers: Mapping[str, Mapping[int, Trace]], class_size: int, most_sharing: int
) -> Iterator[tuple[str, str, list[int]]]:
    """Pairs whose answers all have the same form, bar one each, and those keys, the rarest first.

    `answers` is by student, then by key.
    """
    counts = Counter(key for own in answers.values() for key in own)
    holders: dict[frozenset[int], list[str]] = defaultdict(list)
    for student, own in answers.items():
        whole = frozenset(own)
        for keys in (whole, *(whole - {key} for key in own)):
            holders[keys].append(student)
    groups = (group for group in holders.values() if len(group) <= most_sharing)
    for first, second in dict.fromkeys(p for group in groups for p in combinations(group, 2)):
        shared = sorted(
            answers[first].keys() & answers[second].keys(), key=lambda k: (counts[k], k)
        )
        chance = math.prod(counts[key] / class_size for key in shared)
        is_telling = any(answers[first][key].is_telling for key in shared)
        if is_telling and chance * math.comb(class_size, 2) <= _BY_CHANCE:
            yield first, second, shared
