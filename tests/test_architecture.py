"""Every module has its place in docs/architecture.md, and every class its own name."""

import re
from collections import Counter, defaultdict

from support import ROOT


def test_the_table_of_modules_is_current():
    text = (ROOT / "docs/architecture.md").read_text().partition("## Modules")[2]
    listed, package = defaultdict(set), ""
    for first, modules in re.findall(r"(?m)^\| (?:`([\w/]+)` )?\| (`.*?) \|", text):
        package = first or package
        listed[package] |= set(re.findall(r"`(\w+)`", modules))
    engine, present = ROOT / "src/gradefit", defaultdict(set)
    for path in engine.glob("*/**/[!_]*.py"):
        present[path.parent.relative_to(engine).as_posix()].add(path.stem)
    assert listed == present


def test_no_class_name_means_two_things():
    sources = (path.read_text() for path in (ROOT / "src/gradefit").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert [name for name, count in names.items() if count > 1] == []
