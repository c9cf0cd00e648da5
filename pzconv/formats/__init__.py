"""Readers and writers. They meet only in the model."""

FORMATS = ("pzprxs", "pzprxs-state", "pzprv3", "penpa", "penpa-edit", "json")
PZPRXS_BASE = "https://pzprxs.vercel.app/p"
