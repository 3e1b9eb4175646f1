"""keima against itself at ten times the size. A work is a target, a body and a test of the answer."""

import json

import numpy as np

from harness import *
from plain import *

GROWTH = Table("Ten times the size", "Larger work", "Time", "Memory", "MiB")


def cost(target, body):
    """The server's own CPU time and growth, without curl's start or the idle process; and its peak."""
    with keima() as server:
        cpu, memory = server.cpu_seconds(), server.memory("VmRSS")
        server.curl(target, body)
        return server.cpu_seconds() - cpu, server.memory() - memory, server.memory()


def grow(name, work, sizes, unit, most_memory=64):
    measures = []
    for size in sizes:
        target, text, is_right = work(size)
        request = target, text and scratch_file(f"body{size}", text)
        with keima() as server:
            assert is_right(server.answer(*request)), (name, size)
        measures.append(lambda request=request: cost(*request))
    small, large = (np.median(costs, axis=0) for costs in interleaved(*measures))
    GROWTH.add(
        f"{name}, {sizes[1]:,} {unit}",
        judged(f"{name}, ten times", large[0] / small[0], 13, digits=1),
        judged(f"{name}, ten times, growth", large[1] / small[1], 11, digits=1),
        judged_memory(name, large[2], most_memory),
    )


def whole_map(side):
    expected = open_distances(*np.indices((side, side)))
    expected[1, 1] = 4
    return f"/knight/map?board={side}&from=1,1", None, lambda got: np.array_equal(json.loads(got)["distances"], expected)


def crossing(free):
    """A test of a path from the first cell to the last."""
    side = len(free)

    def is_right(got):
        path = got.split()
        ends = [path[0], path[-1]] == ["1,1", f"{side},{side}"]
        return ends and is_knight_walk(path, free) and len(path) == distances_from(free, 0, 0)[-1, -1] + 1

    return is_right


def drawn_path(side):
    free = with_walls(side)
    return f"/knight/path?read=board,grid&from=1,1&to={side},{side}&format=value", drawing(free), crossing(free)


def listed_path(side):
    free = with_walls(side)
    body = json.dumps({"blocked": " ".join(f"{x},{y}" for x, y in (np.argwhere(~free) + 1).tolist())})
    return f"/knight/path?board={side}&from=1,1&to={side},{side}&format=value", body, crossing(free)


def tour(side):
    def is_right(got):
        cells = got.split()
        return len(set(cells)) == len(cells) == side * side and is_knight_walk(cells, np.ones((side, side), bool))

    return f"/knight/tour?board={side}&format=value", None, is_right


def queens(count):
    """Each a knight's move from the last, wrapping round. That is peaceful unless 2 or 3 divides the side."""
    side = count + 1
    assert side % 2 and side % 3
    body = json.dumps({"pieces": " ".join(f"Q{x + 1},{2 * x % side + 1}" for x in range(count))})
    return f"/square/peaceful?board={side}&format=value", body, lambda got: got == "true\n"


def growing_boards():
    grow("Map", whole_map, (316, 1000), "wide")
    grow("Path, drawn walls", drawn_path, (648, 2048), "wide", most_memory=128)
    grow("Path, listed walls", listed_path, (632, 2000), "wide")
    grow("Tour", tour, (316, 1000), "wide")
    grow("`peaceful`", queens, (10_000, 100_000), "pieces")


def batch(query, line, head="", joint="", tail="", read=lambda got: list(map(int, got.split()))):
    """Questions that hardly repeat, on a board whose cells have names, away from its corners."""

    def work(count):
        rows = np.random.default_rng(count).integers((0, 3, 0, 3), (26, 997, 26, 997), size=(count, 4))
        expected = open_distances(rows[:, 0] - rows[:, 2], rows[:, 1] - rows[:, 3]).tolist()
        text = joint.join(line % (ord("a") + x1, y1, ord("a") + x2, y2) for x1, y1, x2, y2 in rows.tolist())
        return "/knight/distance?board=26x999" + query, head + text + tail, lambda got: read(got) == expected

    return work


def growing_batches():
    def from_json(got):
        return [each["distance"] for each in json.loads(got)]

    def from_json_lines(got):
        return from_json(f"[{','.join(got.split())}]")

    question = '{"from":"%c%d","to":"%c%d"}'
    sizes = (100_000, 1_000_000), "questions"
    grow("Lines", batch("&format=value", "%c%d %c%d\n"), *sizes)
    grow("JSON", batch("", question, "[", ",", "]", from_json), *sizes)
    grow("JSON Lines", batch("", question + "\n", read=from_json_lines), *sizes)
    grow("`read`", batch("&format=value&read=from,to", "%c%d\n%c%d\n"), *sizes, most_memory=128)
    grow("Spreadsheet", batch("&format=value", '%c%d,"a note",%c%d\n', "to,notes,from\n"), *sizes, most_memory=128)
