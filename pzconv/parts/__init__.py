"""Two-way parts, from which each genre composes the layout of its link and its file."""
