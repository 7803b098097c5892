"""Library functions that fit a linear model, for exercises that rule them out.

General linear algebra, such as `solve` and `lstsq`, is left to each exercise.
"""

FITTERS = [
    "numpy.polyfit",
    "numpy.ma.polyfit",
    "numpy.polynomial.Polynomial.fit",
    "numpy.polynomial.polynomial.polyfit",
    "numpy.polynomial.chebyshev.chebfit",
    "numpy.polynomial.legendre.legfit",
    "numpy.polynomial.laguerre.lagfit",
    "numpy.polynomial.hermite.hermfit",
    "numpy.polynomial.hermite_e.hermefit",
    "scipy.interpolate",
    "scipy.signal.detrend",
    "scipy.signal.savgol_filter",
    "scipy.stats.linregress",
    "scipy.stats.mstats.linregress",
    "statistics.linear_regression",
]

# Not the whole of scipy.optimize, which also works out derivatives.
OPTIMISERS = [
    "scipy.optimize.curve_fit",
    "scipy.optimize.leastsq",
    "scipy.optimize.least_squares",
    "scipy.optimize.lsq_linear",
    "scipy.optimize.nnls",
    "scipy.optimize.minimize",
    "scipy.optimize.fmin",
    "scipy.optimize.fmin_bfgs",
    "scipy.optimize.fmin_cg",
    "scipy.optimize.fmin_l_bfgs_b",
    "scipy.optimize.fmin_ncg",
    "scipy.optimize.fmin_powell",
    "scipy.optimize.fmin_slsqp",
    "scipy.optimize.fmin_tnc",
    "scipy.optimize.root",
    "scipy.optimize.fsolve",
]
