"""Counting walks, against a contestant's table and against itself at ten times the size."""

import math

import numpy as np

from bulk import against
from harness import *
from scaling import grow

PRIME = 1_000_000_007


def knight_walks(side, length):
    return f"/knight/walks?board={side}&from=1,1&length={length}&mod={PRIME}&format=value"


def plain_count(side, length):
    counts = np.zeros((side, side), np.int64)
    counts[0, 0] = 1
    leaps = [(x, y) for x in range(5) for y in range(5) if abs((x - 2) * (y - 2)) == 2]
    for _ in range(length):
        padded = np.pad(counts, 2)
        counts = sum(padded[x : x + side, y : y + side] for x, y in leaps) % PRIME
    return int(counts.sum() % PRIME)


def checked_walks(side, length):
    return knight_walks(side, length), None, lambda got: int(got) == plain_count(side, length)


def downhill(side):
    target = f"/piece/walks?board={side}&jumps=1,0;0,-1&from=top-left&to=bottom-right&mod={PRIME}&format=value"
    return target, None, lambda got: int(got) == math.comb(2 * side - 2, side - 1) % PRIME


def race_walks(name, target, sizes, most, program, *words):
    expected, measure = baseline(program, scratch_file("sizes", sizes), *words)
    with keima() as server:
        assert server.answer(target) == expected
        against(name, server, (target,), program, measure, most, ROUNDS)


def walks():
    race_walks("Knight walks, 2,000 moves", knight_walks(100, 2000), "100 2000\n", 0.3, "walk_table")
    for piece, betza in (("rook", "R"), ("queen", "Q"), ("lame knight", "nN")):
        target = f"/piece/walks?betza={betza}&board=100&from=1,1&length=10000&mod={PRIME}&format=value"
        race_walks(f"{piece.capitalize()} walks, 10,000 moves", target, "100 10000\n", 1.5, "line_walks", betza)
    target = "/knight/walks?from=a1&length=10000&format=value"
    race_walks("Exact walks, 10,000 moves, 8×8", target, "10000\n", 1.5, "gmp_walks")


def growing_walks():
    grow("Walks", lambda side: checked_walks(side, 2000), (100, 316), "wide")
    grow("Walks", lambda length: checked_walks(100, length), (2000, 20_000), "moves")
    grow("Walks, any length", downhill, (632, 2000), "wide")
