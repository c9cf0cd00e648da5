"""Remote controls for local copies of the real apps, pzprxs and Penpa+."""
