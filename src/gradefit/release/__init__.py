"""From an assignment's source to what students get."""
