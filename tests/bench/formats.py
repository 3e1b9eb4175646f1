"""What a format costs: the server's CPU time for a batch, beside the same batch as bare values."""

import random

from harness import *
from plain import *

FORMATS = Table("Formats", "50,000 paths", "ms", "Text", "JSON")


def race_formats(name, target, lines):
    body = scratch_file("body", "".join(line + "\n" for line in lines))
    with keima() as server:
        has_each_path(*(server.answer(f"{target}&format={form}", body) for form in ("value", "text")))
        values, text, as_json = medians(
            *(server_time(server, f"{target}&format={form}", body) for form in ("value", "text", "json"))
        )
        FORMATS.add(
            name, f"{values * 1000:.0f}", f"**{judged(name + ' as text', text / values, 5, digits=1)}**",
            f"{as_json / values:.1f}×",
        )


def has_each_path(values, text):
    """An answer is a sentence and the path, a blank line, and the board."""
    assert [answer.splitlines()[1] for answer in text.split("\n\n")[::2]] == values.splitlines()


def formats():
    chooser = random.Random(6)
    hexagons = [f"{file}{rank}" for file in "abcdefghikl" for rank in range(1, 7)]
    for name, target, cells in (
        ("Knight, 8×8", "/knight/path?board=8", SQUARES),
        ("Rook, one wall", "/rook/path?blocked=a1", SQUARES[1:]),
        ("Knight, hexagons", "/hex/knight-path?board=6", hexagons),
    ):
        race_formats(name, target, (" ".join(chooser.sample(cells, 2)) for _ in range(50_000)))
