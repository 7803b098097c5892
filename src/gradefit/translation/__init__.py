"""Writing the course that ships in another language, from its English and the catalogs."""
