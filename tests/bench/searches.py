"""Riders among walls, pairs on game maps and files of FENs, by the server's CPU time."""

import json
import random

import numpy as np

from bulk import lines_of
from harness import *
from plain import *

SEARCHES = Races("Searches and games", most_memory=128)
SIDE = 512


def cpu_race(name, target, text, most, program, *ways, rounds=ROUNDS):
    """Against the quickest of some ways to run a baseline that prints just what keima answers."""
    body = scratch_file("body", text)
    expected, runs = zip(*(baseline(program, body, *words) for words in ways))
    with keima() as server:
        assert {server.answer(target, body)} == set(expected)
        ours, *theirs = medians(server_time(server, target, body), *map(program_time, runs), rounds=rounds)
        SEARCHES.report(name, ours, f"`{program}.c`", min(theirs), most, server)


def riders():
    """The larger board is too large to flood, so there the crossing of two rides is the only method."""
    body = scratch_file("body", lines_of(np.random.default_rng(3).integers(1, 1000, (1000, 4))))
    for name, piece, question, walls in (
        ("1,000 queen paths, 1000×1000, one wall", "queen", "path", "&blocked=1000,1"),
        ("1,000 amazon distances, 1000×1000", "amazon", "distance", ""),
    ):
        small, large = (f"/{piece}/{question}?board={side}&field=distance&format=value{walls}" for side in (1000, 3000))
        with keima() as server:
            assert server.answer(small, body) == server.answer(large, body)
            ours, theirs = medians(server_time(server, small, body), server_time(server, large, body))
            SEARCHES.report(name, ours, "3000×3000", theirs, 3, server)


def field():
    return np.random.default_rng(4).random((SIDE, SIDE)) >= 0.2


def rooms(size=16):
    """Four of five walls between two rooms have a door."""
    chooser = random.Random(5)
    free = np.ones((SIDE, SIDE), bool)
    free[::size] = free[:, ::size] = False
    for line in range(size, SIDE, size):
        for start in range(0, SIDE, size):
            free[line, start + chooser.randrange(1, size)] = chooser.random() < 0.8
            free[start + chooser.randrange(1, size), line] = chooser.random() < 0.8
    return free


def maze():
    """Dug depth first, which gives the longest ways."""
    chooser = random.Random(6)
    free = np.zeros((SIDE, SIDE), bool)
    free[1, 1] = True
    stack = [(1, 1)]
    while stack:
        x, y = stack[-1]
        ahead = [(x + 2 * dx, y + 2 * dy) for dx, dy in STRAIGHT]
        ahead = [cell for cell in ahead if 0 < min(cell) and max(cell) < SIDE and not free[cell]]
        if ahead:
            stack.append(cell := chooser.choice(ahead))
            free[cell] = free[(x + cell[0]) // 2, (y + cell[1]) // 2] = True
        else:
            stack.pop()
    return free


def game_maps():
    for kind in field, rooms, maze:
        free = kind()
        ends = np.random.default_rng(7).choice(np.argwhere(free) + 1, 600).reshape(-1, 4)
        text = f"{drawing(free)}{len(ends)}\n{lines_of(ends)}"
        for piece, neighbours in ("wazir", "4"), ("king", "8"):
            target = f"/{piece}/distance?read=board,grid,cases,from,to&format=value"
            ways = ("queue", neighbours), ("guided", neighbours)
            cpu_race(f"300 {piece} pairs, {kind.__name__}", target, text, 1, "grid_search", *ways, rounds=3)


def played_fens(count, games=500):
    """Positions of random games, shuffled, with the server as the referee."""
    chooser = random.Random(8)
    fens, latest = [], ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"] * games
    with keima() as server:

        def ask(field, questions):
            body = scratch_file("body", json.dumps(questions))
            return server.answer(f"/square/legal?format=value&field={field}", body).splitlines()

        while len(fens) < count:
            moves = ask("moves", [{"fen": each} for each in latest])
            plays = [{"fen": each, "play": chooser.choice(its.split())} for each, its in zip(latest, moves) if its]
            latest = ask("fen", plays)
            fens += latest
    return "".join(each + "\n" for each in chooser.sample(fens, count))


def fen_files():
    text = played_fens(30_000)
    for question, most in ("threats", 4), ("attacked", 4), ("legal", 3):
        target = f"/square/{question}?read=fen&format=value"
        cpu_race(f"`{question}` of 30,000 FENs", target, text, most, "bitboards", [question])
