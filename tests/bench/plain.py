"""Plain geometry, to check the answers and to make the boards."""

import re

import numpy as np
from scipy.sparse import coo_matrix, csgraph

SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]
LEAPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]


def knight_graph(free):
    """Cells are numbered in cell order; free is indexed by file, then rank."""
    width, height = free.shape
    x, y = np.nonzero(free)
    starts, ends = [], []
    for dx, dy in LEAPS:
        inside = (x + dx >= 0) & (x + dx < width) & (y + dy >= 0) & (y + dy < height)
        inside[inside] = free[x[inside] + dx, y[inside] + dy]
        starts.append(x[inside] * height + y[inside])
        ends.append(starts[-1] + dx * height + dy)
    starts, ends = np.concatenate(starts), np.concatenate(ends)
    return coo_matrix((np.ones(len(starts)), (starts, ends)), shape=(free.size, free.size)).tocsr()


CHESSBOARD = knight_graph(np.ones((8, 8), bool))
DISTANCES = csgraph.shortest_path(CHESSBOARD, unweighted=True).astype(int)


def distances_from(free, x, y):
    """By file and rank from 0, with -1 where the knight cannot get."""
    found = csgraph.dijkstra(knight_graph(free), indices=x * free.shape[1] + y, unweighted=True)
    return np.where(np.isinf(found), -1, found).astype(int).reshape(free.shape)


def open_distances(dx, dy):
    """Away from corners: the fewest moves that cover the longer side and the sum, of the right parity."""
    dx, dy = abs(dx), abs(dy)
    least = np.maximum((np.maximum(dx, dy) + 1) // 2, (dx + dy + 2) // 3)
    return least + (least + dx + dy) % 2 + 2 * ((dx + dy == 1) | ((dx == 2) & (dy == 2)))


def with_walls(side):
    """The free cells of a board of which a tenth is walls, away from two corners."""
    free = np.random.default_rng(side).random((side, side)) >= 0.1
    free[:4, :4] = free[-4:, -4:] = True
    return free


def drawing(free):
    """The side, and the rows from the top."""
    rows = np.where(free.T[::-1], ord("."), ord("#")).astype(np.uint8)
    return f"{len(free)}\n" + "".join(row.tobytes().decode() + "\n" for row in rows)


def is_knight_walk(cells, free):
    """Cells are written x,y."""
    x, y = np.array([cell.split(",") for cell in cells], int).T - 1
    return free[x, y].all() and (abs(np.diff(x) * np.diff(y)) == 2).all()


# A position is a dict from (file, rank), both from 0, to a FEN's letter.
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LINES = {"r": STRAIGHT, "b": DIAGONAL, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL, "n": LEAPS}


def square_name(cell):
    return SQUARES[cell[0] * 8 + cell[1]]


def fen(position):
    ranks = "/".join("".join(position.get((x, y), ".") for x in range(8)) for y in range(7, -1, -1))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)


def attacks(position, start):
    letter = position[start]
    forward = 1 if letter.isupper() else -1
    for dx, dy in LINES.get(letter.lower(), [(-1, forward), (1, forward)]):
        x, y = start[0] + dx, start[1] + dy
        while 0 <= x < 8 and 0 <= y < 8:
            yield x, y
            if (x, y) in position or letter.lower() not in "rbq":
                break
            x, y = x + dx, y + dy
