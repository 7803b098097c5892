"""The code that runs inside a worker, beside the student's. The judge relies on none of it."""
