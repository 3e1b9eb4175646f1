"""Checking tours of 8x8, against a program that does nothing else."""

import random

from harness import *
from searches import cpu_race


def is_jump(a, b):
    return abs((ord(a[0]) - ord(b[0])) * (ord(a[1]) - ord(b[1]))) == 2


def varied_tours(tour, count):
    """Each comes from the last by a rotation. In one line of ten, two cells are swapped."""
    chooser = random.Random(8)
    for _ in range(count):
        turn = 1 + chooser.choice([i for i, cell in enumerate(tour) if is_jump(cell, tour[-1])])
        tour = tour[turn:] + tour[:turn][::-1]
        line = tour.copy()
        if chooser.randrange(10) == 0:
            a, b = chooser.sample(range(64), 2)
            line[a], line[b] = line[b], line[a]
        yield " ".join(line) + "\n"


def verify():
    with keima() as server:
        tour = server.answer("/knight/tour?format=value").split()
    text = "".join(varied_tours(tour, 50_000))
    cpu_race("Verify 50,000 tours, 8×8", "/knight/verify?tour=true&format=value", text, 5, "verify", [])
