"""A folder in which one student's failing calls can be run again."""
