"""Canvas, reached through its API."""
