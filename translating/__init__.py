"""Keeping the catalogs in step with the English. See docs/languages.md."""
