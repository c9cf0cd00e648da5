"""Pictures of a Drawing: SVG, PNG and terminal text. Nothing here knows a genre."""
