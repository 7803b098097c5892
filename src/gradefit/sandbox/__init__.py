"""Running student code in confined, metered processes."""
