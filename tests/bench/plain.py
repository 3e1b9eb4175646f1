"""Plain geometry, to check the answers and to give the baselines their graphs."""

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


def obstacles(side):
    """A board with a tenth blocked, away from the corners, and those cells as keima takes them."""
    free = np.random.default_rng(side).random((side, side)) >= 0.1
    free[:4, :4] = free[-4:, -4:] = True
    return free, " ".join(f"{x + 1},{y + 1}" for x, y in zip(*np.nonzero(~free)))
