"""Marking by hand: a local page that goes by question, and sheets for markers elsewhere."""
