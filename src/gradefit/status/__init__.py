"""Where a course stands, and what to do next."""
