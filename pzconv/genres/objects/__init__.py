"""Place objects and pieces."""
