from pages.conftest import browser  # noqa: F401
