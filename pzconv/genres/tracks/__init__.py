"""Draw a route over ice, arrows, gates and other special cells."""
