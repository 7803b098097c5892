"""The figures that hw1's text quotes from the data, by cell."""

import numpy as np
from scipy import stats

from grader_tests.hw1.data import CHIPS, CO2, columns
from reference_impl import least_squares as reference

# NOAA's annual means for years that the table does not hold.
MEASURED = {1960: 316.91, 1965: 320.04, 2010: 390.10, 2015: 401.01, 2025: 427.35}


def quoted() -> dict[str, list[str]]:
    return _co2() | _chips() | {"read_the_lines": [_student_t(len(columns(CO2, 1, 2)[0]))]}


def _co2() -> dict[str, list[str]]:
    years, ppm = columns(CO2, 0, 1)
    a, b = reference.cal_a_b(years, ppm)
    too_low = {year: f"{real - (a * year + b):.0f}" for year, real in MEASURED.items()}
    exponential = np.exp(np.polyval(reference.cal_a_b(years, np.log(ppm)), 2025))
    rates = np.diff(ppm) / np.diff(years)
    below_the_line = years[ppm < a * years + b]
    measured = [f"{real:.2f}" for real in MEASURED.values()]
    return {
        "figure_bowl": [f"{a:.1f}"],
        "task_cal_a_b": [f"{a:.4f}", f"{b:.1f}"],
        "forecasting": [f"{a:.1f}", f"{b:.0f}"],
        "checking_forecasts": measured[:-1],
        "figure_forecast_errors": [*measured[:-1], *(f"{y:.0f}" for y in below_the_line[[0, -1]])],
        "task_written_residuals": [
            measured[-1],
            too_low[2025],
            f"{years[0]:.0f}",
            f"{years[-1]:.0f}",
        ],
        "written_residuals": [
            *(f"{rate:.1f}" for rate in rates[[0, -1]]),
            too_low[2010],
            too_low[2025],
            f"{MEASURED[2025] - exponential:.0f}",
        ],
    }


def _chips() -> dict[str, list[str]]:
    years, counts = columns(CHIPS, 1, 2)
    a, b = reference.cal_a_b(years, np.log2(counts))
    in_2050 = 2 ** (a * 2050 + b)
    chip_in_nm2 = 10 * 1e14
    return {
        "logarithms": [
            f"{years[0]:.0f}",
            f"{counts[0]:,.0f}",
            f"{years[-1]:.0f}",
            f"{counts[-1]:,.0f}",
        ],
        "moores_law": [_student_t(len(years))],
        "summary": [
            f"{counts[-1] / 2 ** (a * years[-1] + b):.1f}",
            f"{np.log10(in_2050):.0f}",
            f"{np.sqrt(chip_in_nm2 / in_2050):.0f}",
        ],
    }


def _student_t(m: int) -> str:
    """The multiplier of a 95% interval for the slope through m points."""
    return f"{stats.t.ppf(0.975, m - 2):.3f}"
