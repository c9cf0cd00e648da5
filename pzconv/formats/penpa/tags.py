"""Penpa+'s genre tags for pzprxs ids. Any other genre is tagged with its id, which Penpa+ ignores."""

_TAGS = {
    "ayeheya": "ayeheya (ekawayeh)",
    "balance": "balanceloop",
    "battleship": "battleships",
    "canal": "canal view",
    "castle": "castlewall",
    "cbanana": "choco banana",
    "chainedb": "chained block",
    "country": "country road",
    "cts": "crossthestreams",
    "dbchoco": "double choco",
    "dotchi": "dotchi-loop",
    "doubleback": "double back",
    "easyasabc": "easy as abc",
    "firefly": "firefly (hotaru beam)",
    "gokigen": "slant (gokigen)",
    "hanare": "hanare-gumi",
    "hashikake": "hashiwokakero (hashi/bridges)",
    "hebi": "hebi-ichigo",
    "ichimagam": "ichimagam (magnetic ichimaga)",
    "ichimagax": "ichimagamx (crossing ichimaga)",
    "lightup": "akari",
    "mashu": "masyu",
    "maxi": "maxi loop",
    "meander": "meandering numbers",
    "mines": "minesweeper",
    "moonsun": "moon or sun",
    "nawabari": "territory (nawabari)",
    "numlin": "numberlink",
    "oneroom": "one room one door",
    "rassi": "rassi silai",
    "renban": "renban (renban-madoguchi)",
    "ringring": "ring-ring",
    "ripple": "ripple effect",
    "shimaguni": "shimaguni (islands)",
    "simpleloop": "simple loop",
    "slither": "slitherlink",
    "sudoku": "classic",
    "symmarea": "symmetry area",
    "tapaloop": "tapalikeloop",
    "tateyoko": "tatebo-yokobo",
    "tentaisho": "spiralgalaxies",
    "tontti": "tonttiraja",
    "yajikazu": "yajikazu (yajisan-kazusan)",
    "yajilin-regions": "regional yajilin",
    "yinyang": "yin-yang",
}
# Penpa+'s importer also leaves some of pzprxs's aliases as tags.
_GENRES = {tag: genre for genre, tag in _TAGS.items()} | {
    "kuromasu": "kurodoko",
    "yajirin": "yajilin",
    "yajirin-regions": "yajilin-regions",
    "snakes": "hebi",
    **dict.fromkeys(("bag", "corral", "correl"), "cave"),
}
# `battleship` is a kind of Sudoku here.
_NO_GENRE = frozenset(
    (
        *("latin", "irregular", "alphabet", "arrow", "thermo", "tightfit", "evenodd", "consecutivepairs", "killer"),
        *("isodoku", "consecutive", "nonconsecutive", "sudokurve", "tile", "battleship", "deficit", "surplus"),
        *("outside", "tomtom", "wordpuzzle", "puzzlehunt", "wordsearch", "noconflict", "non-alphanumeric"),
    )
)


def tag_of(genre: str) -> str:
    return _TAGS.get(genre, genre)


def genres_of(tags: object) -> list[str]:
    listed = tags if isinstance(tags, list) else []
    return list(dict.fromkeys(_GENRES.get(tag, tag) for tag in listed if isinstance(tag, str) and tag not in _NO_GENRE))
