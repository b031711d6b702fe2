"""A name for a guest who gives none."""

import secrets

MOODS = (
    "Bold",
    "Breezy",
    "Bright",
    "Calm",
    "Clever",
    "Cool",
    "Jolly",
    "Lucky",
    "Merry",
    "Nimble",
    "Sly",
    "Sunny",
)
CREATURES = (
    "Agouti",
    "Egret",
    "Gecko",
    "Heron",
    "Ibis",
    "Iguana",
    "Macaw",
    "Marlin",
    "Ocelot",
    "Pelican",
    "Toucan",
)


def guest_name() -> str:
    return f"{secrets.choice(MOODS)} {secrets.choice(CREATURES)}"


def is_guest_name(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in MOODS and creature in CREATURES
