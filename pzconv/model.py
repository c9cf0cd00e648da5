"""The neutral puzzle model, in which all readers and writers meet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pzconv.errors import UnsupportedError
from pzconv.grid import Grid, OtherGrid, Place, Segment

if TYPE_CHECKING:
    from pzconv.drawing import Drawing

UNKNOWN = "?"
META_FIELDS = ("title", "author", "source", "difficulty", "comment")

Value = Any  # True, a number, a word, UNKNOWN or a tuple of them; each layer's domain says which
Data = dict[Any, Value]  # keyed by Place, or by Segment in a layer of free lines
LossKind = Literal["clue", "option", "answer", "note", "metadata", "extra"]


class Arrow(NamedTuple):
    """A number that may point somewhere."""

    direction: str | None
    number: int | str


class Puzzle:
    """One puzzle, with as much of its answer as is known.

    `layers` holds what the puzzle means: for each layer that the genre declares, a sparse map from place to value.
    `drawing` is the board as somebody drew it in Penpa+; without a genre it is all there is.
    `decor` holds the marks of that drawing that no layer owns.
    `foreign` holds data that only one format understands, under that format's name.
    """

    def __init__(
        self,
        genre: str | None,
        grid: Grid | OtherGrid,
        layers: dict[str, Data] | None = None,
        *,
        options: dict[str, Value] | None = None,
        meta: dict[str, str] | None = None,
        drawing: Drawing | None = None,
        decor: Drawing | None = None,
        foreign: dict[str, Any] | None = None,
    ) -> None:
        self.genre = genre
        self.grid = grid
        self.layers = layers or {}
        self.options = options or {}
        self.meta = meta or {}
        self.drawing = drawing
        self.decor = decor
        self.foreign = foreign or {}

    @property
    def board(self) -> Grid:
        """The grid, for work that needs square cells."""
        if isinstance(self.grid, OtherGrid):
            raise UnsupportedError(f"the grid type is {self.grid.kind}, and only square grids can be used here")
        return self.grid

    def __getitem__(self, layer: str) -> Data:
        """The layer of this name, to read or to change; a missing one starts empty."""
        return self.layers.setdefault(layer, {})

    def replace(self, **changes: Any) -> Puzzle:
        """A copy with some fields changed. Its layers, options and metadata can be edited freely."""
        own = {"options": dict(self.options), "meta": dict(self.meta), "foreign": dict(self.foreign)}
        layers = {} if "layers" in changes else {name: dict(data) for name, data in self.layers.items()}
        return Puzzle(**{**vars(self), **own, "layers": layers, **changes})

    def _fields(self) -> dict[str, Any]:
        return {**vars(self), "layers": {name: data for name, data in self.layers.items() if data}}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._fields() == other._fields()

    def __repr__(self) -> str:
        counts = "".join(f", {len(data)} {name}" for name, data in self.layers.items() if data)
        return f"<Puzzle {self.genre or 'drawing'} {self.grid}{counts}>"

    def _repr_svg_(self) -> str | None:
        """Show the puzzle in Jupyter."""
        import pzconv

        return pzconv.svg(self) if isinstance(self.grid, Grid) else None


class Loss(NamedTuple):
    """Something that was in the input and is not in the output."""

    kind: LossKind
    message: str
    layer: str | None = None
    places: tuple[Place | Segment, ...] = ()

    @property
    def changes_puzzle(self) -> bool:
        return self.kind in ("clue", "option")

    def __str__(self) -> str:
        return self.message
