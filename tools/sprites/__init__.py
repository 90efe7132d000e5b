"""Draws gfx/sprites/ and the logo. Run as `python -m tools.sprites`."""
