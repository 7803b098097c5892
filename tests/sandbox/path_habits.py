"""Cells that use paths from a student's own machine, and what each must print."""

START = """
import csv, glob, os, shutil, sys, pandas as pd, matplotlib.pyplot as plt
from pathlib import Path
paths = sys.modules["gradefit.sandbox.habits.paths"]
def error(f, *args):
    try: f(*args)
    except OSError as e: return type(e).__name__
"""
FOLDERS = {
    "drive": "/content/drive/MyDrive/My course/",
    "windows": "C:\\Users\\ada\\Desktop\\ML\\",
    "windows-forward": "D:/study/",
    "windows-relative": "..\\data\\",
    "macos": "/Users/ada/ML 2.0/",
    "home": "~/Desktop/hw1/",
    "above": "../data/",
    "below": "hw1/",
}
READ_EVERY_WAY = """
folder = {folder!r}
path = folder + "table.csv"
print(
    open(path).read() == Path(path).read_text() == "a,b\\n1,2\\n",
    np.loadtxt(path, delimiter=",", skiprows=1).sum() == pd.read_csv(path).values.sum() == 3,
    np.genfromtxt(Path(path), delimiter=",").shape == (2, 2),
    next(csv.reader(open(file=path))) == ["a", "b"],
    os.path.isfile(path) and not os.path.exists(folder + "other.csv"),
    "table.csv" in os.listdir(folder),
    [open(found).read(3) for found in glob.glob(os.path.join(folder, "t*.csv"))] == ["a,b"],
    [found.read_text()[:3] for found in Path(folder).glob("t*.csv")] == ["a,b"],
)
"""
SAVE_AND_READ_BACK = """
folder = {folder!r}
plt.figure(figsize=(1, 1)).savefig(folder + "gradefit-fit.png", dpi=10)
pd.DataFrame(dict(a=[7])).to_csv(folder + "gradefit-a.csv", index=False)
np.savetxt(folder + "gradefit-b.txt", [8]); np.save(folder + "gradefit-c", [9])
print(
    plt.imread(folder + "gradefit-fit.png").shape[:2], pd.read_csv(folder + "gradefit-a.csv").a[0],
    np.loadtxt(folder + "gradefit-b.txt"), np.load(folder + "gradefit-c.npy"), len(os.listdir(folder)),
)
plt.close()
"""
CASES = {
    **{f"read-{n}": (READ_EVERY_WAY.format(folder=f), " ".join(["True"] * 8)) for n, f in FOLDERS.items()},
    **{
        f"save-{n}": (SAVE_AND_READ_BACK.format(folder=folder), "(10, 10) 7 8.0 [9] 4")
        for n, folder in enumerate(["figures/a/", "/tmp/", "../", "/content/out/", "E:\\out\\"])
    },
    "swallowed-escapes": (r"print(open('D:\bio\table.csv').read(1), open('x\table.csv').read(1))", "a a"),
    "letter-case": ("print(open('TABLE.csv').read(1), open('Lib/Notes.TXT').read())", "a inner"),
    "namesakes": ("print(open('/gone/lib/notes.txt').read(), open('/gone/notes.txt').read())", "inner outer"),
    "makedirs": (
        "for _ in 'ab': os.makedirs('/content/drive/figs', exist_ok=True)\n"
        "Path('../out/deep').mkdir(parents=True)\n"
        "print(os.listdir('/content/drive/figs'), os.listdir('../out'))",
        "[] ['deep']",
    ),
    "cd": (
        "%cd -q ..\n%cd -q /content/drive/MyDrive/hw1\n%cd -q /tmp\nos.chdir('C:\\\\hw1')\n"
        "open('C:\\\\hw1\\\\new.txt', 'w').write('x')\nprint(open('new.txt').read(), open('data.txt').read())",
        "x 1 2 3",
    ),
    "cd-within": ("os.chdir('lib'); print(open('notes.txt').read(), open('data.txt').read()); os.chdir('..')", "inner 1 2 3"),
    "import": ("sys.path[:0] = ['..', '/content/drive/lib']\nimport mine; print(mine.VALUE)", "5"),
    "given-files-are-kept": (
        "open('../data/data.txt', 'w').write('new'); os.remove('/gone/data.txt'); shutil.rmtree('/gone/lib')\n"
        "print(open('../data/data.txt').read(), open('data.txt').read(), os.path.exists('lib/mine.py'))",
        "new 1 2 3 True",
    ),
    "copy-and-move": (
        "shutil.copy2('/content/data.txt', '/content/kept/data.txt'); os.replace('/content/kept/data.txt', 'done/x')\n"
        "print(open('done/x').read(), os.listdir('/content/kept'))",
        "1 2 3 []",
    ),
    "fetch-and-back-up": (
        "shutil.copy('/content/drive/data.txt', '.'); os.mkdir('backup'); print(os.listdir('backup'))\n"
        "shutil.copy('data.txt', 'backup'); print(os.listdir('backup'), open('data.txt').read())",
        "[]\n['data.txt'] 1 2 3",
    ),
    "missing-stays-missing": (
        "print(error(open, '/content/no.csv'), os.path.isdir('/content/no'), os.path.exists('/etc/data.txt'))",
        "FileNotFoundError False False",
    ),
    "real-stays-shut": (
        "print(error(open, REAL + '/data.txt'), error(os.listdir, REAL), error(os.mkdir, REAL + '/new'))\n"
        "open(REAL + '/absent/x', 'w').close(); print(error(os.listdir, REAL), error(open, REAL + '/x', 'w'))",
        "PermissionError PermissionError PermissionError\nPermissionError PermissionError",
    ),
    "as-written": (
        "exact = set()\nwith paths.as_written(exact):\n    exact |= {'no/data.txt', '/no/data.txt', '/tmp/gradefit-x'}\n"
        "    print(error(open, Path('no/data.txt')), error(np.loadtxt, '/no/data.txt'), error(open, 'no/data.txt', 'w'))\n"
        "    print(error(open, 'other/data.txt'), error(open, '/tmp/gradefit-x'), error(open, '/tmp/gradefit-x', 'w'))\n"
        "print(error(open, 'no/data.txt'))",
        "FileNotFoundError FileNotFoundError FileNotFoundError\nNone FileNotFoundError None\nNone",
    ),
    "numpy-names-the-file": ("try: np.loadtxt('/content/no.csv')\nexcept OSError as e: print(e.filename)", "/content/no.csv"),
}  # fmt: skip
