"""Join clues with lines, or move them."""
