"""Explaining a lost point by running the student's own code, and the method marks that follow."""
