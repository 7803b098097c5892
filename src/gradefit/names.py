"""The fixed names of files and packages that several parts of the engine must agree on."""

# What nbgrader's exchange puts beside a submission.
TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"
# A course's own code, which no student may get.
TESTS_PACKAGE, REFERENCE_PACKAGE = COURSE_PACKAGES = ("grader_tests", "reference_impl")
PRIVATE_PACKAGES = ("gradefit", *COURSE_PACKAGES)  # the engine holds a course, solutions included
SELF_CHECK_FILE = "selfcheck.py"
