"""Patches that make code written for a student's own machine work in a worker."""
