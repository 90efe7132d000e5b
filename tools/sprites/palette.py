"""Every colour, named by the character that stands for it in a pixel grid."""

CLEAR = "."
INK = "K"

COLOURS = {
    INK: "181028",
    # Steel, dark to light.
    "1": "383858",
    "2": "707898",
    "3": "a8b0d0",
    "4": "d8e0f0",
    "W": "f8f8f8",
    # Blue team.
    "a": "2838a8",
    "b": "1860e8",
    "c": "48a0f8",
    "d": "a0e8f8",
    # Orange team; fire adds the two reds.
    "m": "701838",
    "r": "e03030",
    "e": "d05018",
    "f": "f89020",
    "g": "f8c038",
    "h": "f8f088",
    # Violet.
    "p": "7828b8",
    "q": "d058f0",
    "s": "f8b8f8",
    # Green.
    "u": "108058",
    "v": "40d850",
    "w": "c8f890",
    # Sand.
    "x": "a88870",
    "z": "e8d0a8",
}
