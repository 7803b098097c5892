"""The hand-in service: one server for students and markers."""
