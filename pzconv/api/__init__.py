"""The library's verbs, which `pzconv` exports."""
