"""Large batches and boards through curl, against the short C programs that a contestant would write."""

import json
import subprocess

import numpy as np

from harness import *
from plain import *

LARGE = Races("Large work")


def against(name, server, request, program, measure, most, rounds=4 * ROUNDS):
    ours, theirs = medians(lambda: server.curl(*request), measure, rounds=rounds)
    LARGE.report(name, ours, f"`{program}.c`", theirs, most, server)


def race(name, target, text, most, program, *words, rounds=4 * ROUNDS):
    """For a baseline that prints just what keima answers."""
    body = scratch_file("body", text)
    expected, measure = baseline(program, body, *words)
    with keima() as server:
        assert server.answer(target, body) == expected
        against(name, server, (target, body), program, measure, most, rounds)


def lines_of(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows.tolist())


def square_pairs(count):
    return np.random.default_rng(count).integers(64, size=(count, 2))


def numbers():
    text = lines_of(np.random.default_rng(1).integers(1, 10**6, size=(10**6, 4), endpoint=True))
    target = "/knight/distance?board=1000000&format=value"
    race("1,000,000 distances, 10^6×10^6", target, text, 0.5, "scanf_formula")


def names():
    text = lines_of(np.array(SQUARES)[square_pairs(10**6)])
    race("1,000,000 distances, 8×8", "/knight/distance", text, 0.4, "scanf_table")


def json_batch():
    asked = square_pairs(100_000)
    questions = [{"from": SQUARES[a], "to": SQUARES[b]} for a, b in asked]
    request = "/knight/distance", scratch_file("body", json.dumps(questions, separators=(",", ":")))
    with keima() as server:
        answer = server.answer(*request)
        assert [each["distance"] for each in json.loads(answer)] == [DISTANCES[a, b] for a, b in asked]
        trees = [BUILD / "bench/jansson_trees", request[1], scratch_file("answer", answer)]

        def measure():
            return float(subprocess.check_output(trees, preexec_fn=on_core(SERVER_CORE)))

        against("100,000 in JSON", server, request, "jansson_trees", measure, 1, ROUNDS)


def race_for_map(name, request, free, most, source, kind):
    farthest, measure = baseline("queue_search", source, kind)
    with keima() as server:
        got = json.loads(server.answer(*request).replace("null", "-1"))
        got = got[0] if request[1] else got  # a file is a batch
        assert got["max"] == int(farthest) and np.array_equal(got["distances"], distances_from(free, 0, 0))
        against(name, server, request, "queue_search", measure, most, 10 * ROUNDS)


def maps():
    request = "/knight/map?board=1000&from=1,1", None
    side = scratch_file("side", "1000\n")
    race_for_map("Knight map, 1000×1000", request, np.ones((1000, 1000), bool), 1, side, "empty")
    free = with_walls(1000)
    request = "/knight/map?read=board,grid&from=1,1&format=json", scratch_file("body", drawing(free))
    race_for_map("The same, drawn with walls", request, free, 1.1, request[1], "map")


def pairs():
    free = with_walls(500)
    ends = np.random.default_rng(2).choice(np.argwhere(free) + 1, 2000).reshape(-1, 4)
    text = f"{drawing(free)}{len(ends)}\n{lines_of(ends)}"
    target = "/knight/distance?read=board,grid,cases,from,to&format=value"
    race("1,000 pairs, 500×500 with walls", target, text, 0.2, "queue_search", "pairs", rounds=ROUNDS)
