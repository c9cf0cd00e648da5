"""Draw a loop."""
