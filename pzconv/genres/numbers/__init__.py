"""Write numbers, letters or arrows."""
