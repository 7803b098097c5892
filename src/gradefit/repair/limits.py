"""How much a submission may hold. Each is far beyond honest work; docs/repairs.md states them."""

FILES = 5_000  # files and folders in one submission
NOTEBOOKS = 30
FILE_BYTES = 50_000_000
CELLS = 2_000
CHARACTERS = 1_000_000  # of code and prose in one notebook; outputs and pictures do not count
