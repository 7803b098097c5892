"""The names that NumPy has removed since 1.23. They still work on many students' machines."""

# Each, with what to write in its place. `a` stands for a call's argument.
REMOVED = {
    # Functions
    "alen": "len",
    "alltrue": "np.all",
    "asfarray": "np.asarray(a, dtype=float)",
    "asscalar": "a.item()",
    "cumproduct": "np.cumprod",
    "in1d": "np.isin",
    "issubsctype": "np.issubdtype",
    "mat": "np.asmatrix",
    "msort": "np.sort(a, axis=0)",
    "product": "np.prod",
    "round_": "np.round",
    "row_stack": "np.vstack",
    "sometrue": "np.any",
    "trapz": "np.trapezoid",
    # Constants
    **dict.fromkeys(("NaN", "NAN"), "np.nan"),
    **dict.fromkeys(("Inf", "Infinity", "infty", "PINF"), "np.inf"),
    "NINF": "-np.inf",
    "PZERO": "0.0",
    "NZERO": "-0.0",
    # Types
    **{name: name for name in ("int", "float", "complex", "object", "str")},
    "unicode": "str",
    "float_": "np.float64",
    "longfloat": "np.longdouble",
    **dict.fromkeys(("complex_", "cfloat"), "np.complex128"),
    "singlecomplex": "np.complex64",
    **dict.fromkeys(("longcomplex", "clongfloat"), "np.clongdouble"),
    **dict.fromkeys(("string_", "bytes0"), "np.bytes_"),
    **dict.fromkeys(("unicode_", "str0"), "np.str_"),
    "bool8": "np.bool_",
    "int0": "np.intp",
    "uint0": "np.uintp",
    "object0": "np.object_",
    "void0": "np.void",
    # Modules, warnings and errors
    "math": "math",
    "warnings": "warnings",
    **{
        name: f"np.exceptions.{name}"
        for name in ("AxisError", "ComplexWarning", "RankWarning", "VisibleDeprecationWarning")
    },
}
# Those that `from numpy import *` brought in.
STARRED = REMOVED.keys() - {"int", "float", "complex", "object", "str", "unicode", "warnings"}
