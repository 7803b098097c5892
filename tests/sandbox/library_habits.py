"""Cells that use processes, a screen or progress bars, and what each must print."""

START = """
import multiprocessing as mp, threading, time, matplotlib, matplotlib.pyplot as plt
from concurrent.futures import ProcessPoolExecutor, as_completed
w = np.zeros(1)
def step(w, by=1):
    w += by
    return int(w[0])
def draw(seed):
    np.random.seed(seed); time.sleep(0.01)
    return np.random.randint(1000)
"""
CASES = {
    "pool": (
        "with mp.Pool() as pool:\n"
        "    print(pool.map(step, [w, w], 1), pool.starmap(pow, [(2, 3)]), list(pool.imap(abs, [-1])), pool.apply(step, (w,), {'by': 4}), w)",
        "[1, 1] [8] [1] 4 [0.]",
    ),
    "pool-async": (
        "pool, got = mp.get_context('fork').Pool(2, initializer=abs, initargs=(1,)), []\n"
        "jobs = [pool.apply_async(draw, (seed,)) for seed in (0, 1)]\n"
        "pool.map_async(abs, [-3], callback=got.append); failed = pool.apply_async(divmod, (1, 0))\n"
        "pool.close(); pool.join(); print([job.get() for job in jobs], got, failed.successful())",
        "[684, 37] [[3]] False",
    ),
    "pool-classes": (
        "from multiprocessing.pool import Pool, ThreadPool\n"
        "for kind in (Pool, ThreadPool, mp.get_context('spawn').Pool):\n"
        "    with kind(2) as pool: print(pool.map(abs, [-1]), end='')",
        "[1][1][1]",
    ),
    "executor": (
        "with ProcessPoolExecutor(max_workers=mp.cpu_count() - 1) as pool:\n"
        "    jobs = [pool.submit(step, w, by=n) for n in range(99)]\n"
        "    print(sum(job.result() for job in as_completed(jobs)), list(pool.map(pow, [2], [5])), w)",
        "4851 [32] [0.]",
    ),
    "imap": (
        "with mp.Pool(2) as pool:\n"
        "    results = pool.imap(int, ['1', 'x', '3']); first = results.next(timeout=5)\n"
        "    try: next(results)\n"
        "    except ValueError: print(first, *results)",
        "1 3",
    ),
    "seeds": (
        "import joblib\n"
        "def unseeded(_): return np.random.random()\n"
        "np.random.seed(1)\n"
        "with mp.Pool(2) as pool: drawn = pool.map(unseeded, 'ab'); pool.map(draw, [0])\n"
        "for _ in 'ab': drawn += joblib.Parallel(2)(joblib.delayed(f)(0) for f in (unseeded, draw))[:1]\n"
        "print(np.random.randint(1000), len(set(drawn)))",
        "37 4",
    ),
    **{
        f"refused-{name}": (f"try: {call}\nexcept PermissionError as refusal: print(refusal.errno)", "1")
        for name, call in {
            "process": "mp.get_context('spawn').Process(target=print).start()",
            "queue": "mp.Queue()",
            "manager": "mp.Manager()",
            "shared-memory": "mp.Value('i', 1)",
        }.items()
    },
    "joblib": (
        "import joblib; from joblib import Parallel, delayed\n"
        "for backend in (None, 'loky', 'multiprocessing'):\n"
        "    print(Parallel(n_jobs=-1, backend=backend, batch_size=1)(delayed(step)(w) for _ in 'ab'), end='')\n"
        "seen = []\n"
        "Parallel(n_jobs=2, require='sharedmem')(delayed(lambda s: s.append(1))(seen) for _ in 'ab')\n"
        "with joblib.parallel_config('threading', n_jobs=2): Parallel()([delayed(seen.append)(2)])\n"
        "print(seen, *Parallel(n_jobs=2, return_as='generator')([delayed(abs)(-3)]))",
        "[1, 1][1, 1][1, 1][1, 1, 2] 3",
    ),
    "old-numpy": (
        "from numpy import trapz\n"
        "print(trapz([0, 2]), np.mat([[2]]).I, np.float('1'), np.NINF, np.in1d([[1, 2]], [2]), np.asfarray([1], int), np.math.factorial(3))",
        "1.0 [[0.5]] 1.0 -inf [False  True] [1.] 6",
    ),
    "old-numpy-star": (
        "own = {'product': 'mine'}; exec('from numpy import *', own)\n"
        "print(own['product'], own['Inf'], own['mat'] is own['asmatrix'], 'str' in own)",
        "mine inf True False",
    ),
    "old-numpy-is-watched": (
        "import sys; watched = ['numpy.trapezoid', 'numpy.prod', 'numpy.isin', 'numpy.sort']\n"
        "watch = sys.modules['gradefit.runtime.watching'].CallWatch(watched, globals())\n"
        "watch.run(lambda a: (np.trapz(a), np.product(a), np.in1d(a, a), np.msort(a)), [[1, 2]])\n"
        "print(list(watch.seen) == watched)",
        "True",
    ),
    "cores": ("import os; print(os.cpu_count(), mp.cpu_count(), joblib.cpu_count(), len(os.sched_getaffinity(0)))", "4 4 4 4"),
    "tqdm": (
        "import tqdm.auto, tqdm.notebook; from tqdm.notebook import trange; from tqdm import tqdm_notebook\n"
        "bars = tqdm.tqdm, tqdm.auto.tqdm, tqdm.notebook.tqdm, tqdm_notebook\n"
        "with trange(3, leave=False) as bar: bar.set_postfix(loss=1); bar.update(2)\n"
        "print([sum(each(range(4))) for each in bars], bar.n, any('Monitor' in str(t) for t in threading.enumerate()))",
        "[6, 6, 6, 6] 2 False",
    ),
    "screen": (
        "matplotlib.use('TkAgg'); plt.switch_backend('Qt5Agg'); plt.ion(); plt.plot([1, 2]); plt.pause(60)\n"
        "print(len(plt.gca().lines)); plt.close()",
        "1",
    ),
    "latex-and-old-styles": (
        "with plt.style.context('seaborn-whitegrid'), plt.rc_context({'text.usetex': True}):\n"
        "    plt.xlabel(r'$\\textsc{x}$'); plt.title('y', usetex=True); plt.tight_layout()\n"
        "    print(plt.rcParams['axes.grid'], plt.gca().get_xlabel()); plt.close()",
        r"True $\textsc{x}$",
    ),
    "timeit": (
        "from IPython.utils.capture import capture_output\n"
        "def calls(seen):\n"
        "    %timeit seen.append(0)\n"
        "    once = len(seen)\n"
        "    kept = %timeit -o -n2 -r3 seen.append(0)\n"
        "    return once, len(seen), kept.loops\n"
        "with capture_output(): counts = calls([])\n"
        "print(counts)",
        "(1, 7, 2)",
    ),
    "seaborn": (
        "import seaborn as sns\n"
        "print(len(sns.kdeplot([1, 2, 4], cumulative=True, gridsize=5).lines)); plt.close()",
        "1",
    ),
}  # fmt: skip
