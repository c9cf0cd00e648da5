"""Looks: how a layer's values appear as marks, and which marks are read back as its values."""
