"""The `gradefit` command. Each command imports its work late, so that `--help` is quick."""

from gradefit.cli.app import main

__all__ = ["main"]
