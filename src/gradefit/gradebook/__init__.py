"""All that is stored about a class, and bringing it up to date."""
