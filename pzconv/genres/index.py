"""For each genre id: its module, its English name and its aliases. Written by scripts/index_genres.py."""

INDEX: dict[str, tuple[str, ...]] = {
    "circuitwalk": ("walks", "Circuit Walk"),
    "energywalk": ("walks", "Energy Walk"),
    "firewalk": ("firewalk", "Fire Walk"),
    "forestwalk": ("walks", "Forest Walk"),
    "heyawake": ("rooms.heyawake", "Heyawake", "heyawacky"),
    "icewalk": ("walks", "Ice Walk"),
    "mashu": ("loops.pearls", "Masyu", "masyu", "pearl"),
    "morningwalk": ("walks", "Morning Walk"),
    "nurikabe": ("shading.islands", "Nurikabe"),
    "recoil": ("recoil", "Recoil"),
    "roboticwalk": ("walks", "Robotic Walk"),
    "slither": ("loops.fences", "Slitherlink", "slitherlink"),
    "waterwalk": ("walks", "Water Walk"),
}
