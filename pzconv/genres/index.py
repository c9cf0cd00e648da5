"""For each genre id: its module, its English name and its aliases. Written by scripts/index_genres.py."""

INDEX: dict[str, tuple[str, ...]] = {
    "circuitwalk": ("walks", "Circuit Walk"),
    "energywalk": ("walks", "Energy Walk"),
    "firewalk": ("firewalk", "Fire Walk"),
    "forestwalk": ("walks", "Forest Walk"),
    "heyawake": ("rooms.heyawake", "Heyawake", "heyawacky"),
    "icewalk": ("walks", "Ice Walk"),
    "koburin": ("loops.yajilin", "Koburin"),
    "lixloop": ("loops.yajilin", "LIX Loop"),
    "mashu": ("loops.pearls", "Masyu", "masyu", "pearl"),
    "morningwalk": ("walks", "Morning Walk"),
    "nurikabe": ("shading.islands", "Nurikabe"),
    "recoil": ("recoil", "Recoil"),
    "retsurin": ("loops.yajilin", "Retsurin"),
    "roboticwalk": ("walks", "Robotic Walk"),
    "slither": ("loops.fences", "Slitherlink", "slitherlink"),
    "waterwalk": ("walks", "Water Walk"),
    "yajilin": ("loops.yajilin", "Yajilin", "yajirin"),
    "yajilin-regions": ("loops.yajilin", "Regional Yajilin", "yajirin-regions"),
}
