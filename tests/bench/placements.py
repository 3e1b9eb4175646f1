"""Placements and covers, beside backtracking in C, HiGHS and SciPy's matching."""

import json
import time

import numpy as np
from scipy import optimize, sparse
from scipy.sparse import csgraph

from harness import *
from plain import *
from scaling import grow

TABLE = Races("Placements and covers", digits=3, most_memory=128)


def clocked(call):
    start = time.perf_counter()
    return call(), time.perf_counter() - start


def count_queens(name, query, sizes, program, most):
    target = f"/queen/placements?{query}"
    expected, backtrack = baseline(program, scratch_file("sizes", sizes))
    with keima() as server:
        assert json.loads(server.answer(target))["count"] == expected.strip()
        ours, theirs = medians(lambda: server.curl(target), backtrack)
        TABLE.report(name, ours, f"`{program}.c`", theirs, most, server)


def queens_among_holes():
    holes = np.random.default_rng(1).random((10_000, 8, 8)) < 0.15
    body = scratch_file("holes", "\n".join("".join("".join(row) + "\n" for row in np.where(board, "*", ".")) for board in holes))
    one, every = (f"/queen/{each}?read=grid&legend=*:avoid&number=width&format=value" for each in ("placement", "placements"))
    with keima() as server:
        found, counts = (server.answer(target, body).splitlines() for target in (one, every))
        assert [len(way.split()) == 8 for way in found] == [count != "0" for count in counts]
        ours, theirs = medians(lambda: server.curl(one, body), lambda: server.curl(every, body))
        TABLE.report("Place queens, 10,000 walled boards", ours, "counting them", theirs, 1.5, server)


def queens():
    count_queens("Count 14 queens", "board=14", "14\n", "plain_queens", 0.5)
    count_queens("Count 13 queens, one wall", "board=13&number=13&blocked=f7", "13 6 7\n", "walled_queens", 1)
    queens_among_holes()


def cover_matrix(piece, side):
    """Whether a piece on one cell covers another, both in cell order."""
    x, y = np.indices((side, side)).reshape(2, -1)
    dx, dy = abs(x[:, None] - x), abs(y[:, None] - y)
    return (dx * dy == 2) | (dx + dy == 0) if piece == "knight" else (dx * dy == 0) | (dx == dy)


def cover(piece, side, most):
    """HiGHS takes seconds, so it runs once."""
    target = f"/{piece}/cover?board={side}"
    matrix = cover_matrix(piece, side)
    ones = np.ones(side * side)
    covered = optimize.LinearConstraint(sparse.csr_matrix(matrix, dtype=float), lb=1)
    solved, theirs = clocked(lambda: optimize.milp(ones, constraints=covered, integrality=ones, bounds=(0, 1)))
    with keima() as server:
        cells = [(ord(name[0]) - ord("a")) * side + int(name[1:]) - 1 for name in json.loads(server.answer(target))["cells"]]
        assert len(cells) == round(solved.fun) and matrix[cells].any(axis=0).all()
        (ours,) = medians(lambda: server.curl(target))
        TABLE.report(f"{piece.capitalize()} cover, {side}×{side}", ours, "HiGHS", theirs, most, server)


def covers():
    cover("queen", 8, 0.05)
    cover("queen", 10, 0.05)
    cover("knight", 10, 0.2)


def dark_to_light(free):
    """A knight's moves, with a row for each free dark cell and a column for each free light one."""
    is_dark = np.indices(free.shape).sum(axis=0) % 2 == 0
    return knight_graph(free)[np.flatnonzero(free & is_dark)][:, np.flatnonzero(free & ~is_dark)]


def matching_by_flow(moves):
    """SciPy's own matching takes minutes on the larger board; its maximum flow does not."""
    dark, light = moves.shape
    network = sparse.bmat([
        [sparse.csr_matrix((1, 1)), np.ones((1, dark)), None, None],
        [None, None, moves, None],
        [None, None, None, np.ones((light, 1))],
        [sparse.csr_matrix((1, 1)), None, None, None],
    ], format="csr", dtype=np.int32)
    return csgraph.maximum_flow(network, 0, dark + light + 1).flow_value


def most_knights(side):
    free = with_walls(side)
    most = free.sum() - matching_by_flow(dark_to_light(free))
    return "/knight/placement?read=board,grid&format=value&field=number", drawing(free), lambda got: int(got) == most


def matchings():
    target, text, is_right = most_knights(200)
    body = scratch_file("holes", text)
    moves = dark_to_light(with_walls(200))
    with keima() as server:
        assert is_right(server.answer(target, body))
        ours, theirs = medians(
            lambda: server.curl(target, body), lambda: clocked(lambda: csgraph.maximum_bipartite_matching(moves))[1]
        )
        TABLE.report("Most knights, 200×200 with walls", ours, "SciPy", theirs, 0.2, server)


def growing_matchings():
    grow("Most knights", most_knights, (200, 632), "wide")
