"""The `gradefit` command: a module for each of its commands."""

from gradefit.cli.app import main

__all__ = ["main"]
