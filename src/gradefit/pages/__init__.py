"""The students' feedback pages and the instructor's class report."""
