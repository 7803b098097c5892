"""A notebook's cells, their syntax, and outputs that are safe to show."""
