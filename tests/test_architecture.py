"""docs/architecture.md places every module."""

import re
from collections import defaultdict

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
