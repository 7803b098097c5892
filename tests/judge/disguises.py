"""Changes to a notebook that mean nothing for its answers."""

import ast
import builtins
import textwrap

NAMES = ["tmp", "thing", "Zed", "_", "x1", "aux", "val", "结果", "maximum_so_far", "q", "axis_2"]
REMARKS = [
    "# plt.plot(x, y)",
    "# import pandas as pd",
    "# while True: range(9)  （试试）",
    "# sum(",
]
SCRATCH_WORK = [
    "print('checking')",
    "import pandas as never_used",
    "from scipy import stats as never_used",
    "spare = np.arange(5) * 2 + 1\nspare_total = spare.sum() / len(spare) - 0.5",
    "notes = []\nfor turn in range(3):\n    notes.append(turn ** 2 - 1)",
    "np.sqrt(2.0) + 3 * np.exp(-1)",
    "assert True, 'never'",
]


def disguised(code, rng):
    """With other local names, layout, comments and docstrings, and with scratch work."""
    try:
        tree = ast.parse(code)
    except SyntaxError:
        return f"{rng.choice(REMARKS)}\n{code}\n{rng.choice(REMARKS)}"
    for function in [n for n in tree.body if isinstance(n, ast.FunctionDef)]:
        _rename_locals(function, tree, rng)
        scratch = ast.parse("\n".join(rng.sample(SCRATCH_WORK, 3))).body
        function.body[:0] = [ast.Expr(ast.Constant("Uses plt, or sklearn.")), *scratch]
    lines = [
        f"{line}  {rng.choice(REMARKS)}" if rng.random() < 0.3 else line
        for line in ast.unparse(tree).split("\n")
    ]
    code = "\n\n".join(lines) if '"""' not in code else "\n".join(lines)
    return f"import json, textwrap as unused_too\n{code}"


def _rename_locals(function, tree, rng):
    nodes = list(ast.walk(function))
    names = [n for n in nodes if isinstance(n, ast.Name)]
    local = {n.id for n in names if isinstance(n.ctx, ast.Store)}
    local |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    # Where spelling is the slip, or the way that a function is called, it has a meaning.
    fixed = {n.arg for n in ast.walk(tree) if isinstance(n, ast.keyword)} | set(vars(builtins))
    fixed |= {n.func.id for n in nodes if isinstance(getattr(n, "func", None), ast.Name)}
    fixed |= {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
    fixed |= {a for a in local for b in local for n in names if n.id in (a + b, b + a)}
    renamed = sorted(local - fixed)
    pool = [*NAMES, *(f"v{number}" for number in range(len(renamed)))]
    new = dict(zip(renamed, rng.sample(pool, len(renamed)), strict=True))
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)


def later_cells(codes, rng):
    """Cells for a notebook's end, which use the names of these answers for other things."""
    trees = []
    for code in codes:
        try:
            trees.append(ast.parse(code))
        except SyntaxError:
            continue
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = {n.id for n in nodes if isinstance(n, ast.Name)}
    names |= {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    forms = ["{} = 3", "def {}(only):\n    return only", "del {}", "def {}(:", "import os as {}"]
    chosen = rng.sample(sorted(names), min(8, len(names)))
    return [textwrap.dedent(rng.choice(forms).format(name)) for name in chosen]
