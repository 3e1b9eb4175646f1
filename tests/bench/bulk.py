"""Large batches and boards."""

import json
import random
import subprocess
import time

import numpy as np
from scipy.sparse import csgraph

from harness import *
from plain import DISTANCES, SQUARES, knight_graph, obstacles

ANSWER = SCRATCH / "answer"


def random_pairs(count):
    squares = random.Random(count)
    return [(squares.randrange(64), squares.randrange(64)) for _ in range(count)]


def line_file(count):
    return scratch_file(f"lines{count}", "".join(f"{SQUARES[a]} {SQUARES[b]}\n" for a, b in random_pairs(count)))


def json_file(count):
    questions = [{"from": SQUARES[a], "to": SQUARES[b]} for a, b in random_pairs(count)]
    return scratch_file(f"json{count}", json.dumps(questions, separators=(",", ":")))


def blocked_file(side):
    return scratch_file(f"blocked{side}", json.dumps({"blocked": obstacles(side)[1]}))


def against(name, server, ours, baseline, theirs, most):
    report(
        name,
        f"keima {ours * 1000:.0f} ms, {baseline} {theirs * 1000:.0f} ms; " + verdict(name, ours / theirs, most),
        "peak memory " + verdict(name + ", memory", server.memory(), 64, " MiB"),
    )


def batches():
    lines = line_file(1_000_000)
    judge = [BUILD / "bench/scanf_judge"]

    def scanf():
        with lines.open() as file:
            return timed(judge, SERVER_CORE, stdin=file, stdout=subprocess.DEVNULL)

    with keima() as server, lines.open() as file:
        server.curl("/knight/distance", lines, ANSWER)
        assert ANSWER.read_bytes() == subprocess.check_output(judge, stdin=file)
        ours, theirs = medians(lambda: server.curl("/knight/distance", lines), scanf, rounds=6 * ROUNDS)
        against("A million lines through curl", server, ours, "scanf and printf", theirs, 0.5)

        cells = random.Random(4)
        varied = scratch_file("varied", "".join(f"{cells.choice('abcdefgh')}{cells.randint(1, 999)} {cells.choice('abcdefgh')}{cells.randint(1, 999)}\n" for _ in range(1_000_000)))
        (ours,) = medians(lambda: server.curl("/knight/distance?board=8x999", varied))
        report("The same on 8x999, where lines hardly repeat", f"keima {ours * 1000:.0f} ms; {ours / theirs:.2f}x")

    body = json_file(100_000)
    trees = [BUILD / "bench/jansson_trees", body, ANSWER]
    with keima() as server:
        server.curl("/knight/distance", body, ANSWER)
        assert [x["distance"] for x in json.loads(ANSWER.read_text())] == [DISTANCES[p] for p in random_pairs(100_000)]
        ours, theirs = medians(
            lambda: server.curl("/knight/distance", body),
            lambda: float(subprocess.check_output(trees, preexec_fn=on_core(SERVER_CORE))),
        )
        against("A JSON batch of 100,000", server, ours, "jansson's trees", theirs, 1)


def maps():
    target = "/knight/map?board=1000&from=1,1"
    boards = ("empty", np.ones((1000, 1000), bool), None), ("10% blocked", obstacles(1000)[0], blocked_file(1000))
    for name, free, body in boards:
        graph = knight_graph(free)

        def scipy():
            start = time.perf_counter()
            csgraph.shortest_path(graph, method="D", unweighted=True, indices=0)
            return time.perf_counter() - start

        with keima() as server:
            server.curl(target, body, ANSWER)
            got = np.array(json.loads(ANSWER.read_text())["distances"], float).ravel()
            assert np.array_equal(np.where(np.isnan(got), np.inf, got), csgraph.dijkstra(graph, indices=0))
            ours, theirs = medians(lambda: server.curl(target, body), scipy, rounds=4 * ROUNDS)
            against(f"A knight's map of 1000x1000, {name}", server, ours, "SciPy", theirs, 0.25)


def scaling():
    def obstacle_path(side):
        return f"/knight/path?board={side}&from=1,1&to={side},{side}", blocked_file(side)

    works = {
        "map": [(f"/knight/map?board={side}&from=1,1", None) for side in (316, 1000)],
        "obstacle path": [obstacle_path(side) for side in (632, 2000)],
        "tour": [(f"/knight/tour?board={side}", None) for side in (316, 1000)],
        "line batch": [("/knight/distance", line_file(count)) for count in (100_000, 1_000_000)],
        "JSON batch": [("/knight/distance", json_file(count)) for count in (100_000, 1_000_000)],
    }

    def cost(target, body):
        """The server's own CPU time and growth, without curl's start or the idle process."""
        with keima() as server:
            cpu, memory = server.cpu_seconds(), server.memory("VmRSS")
            server.curl(target, body)
            return server.cpu_seconds() - cpu, server.memory() - memory

    for name, (small, large) in works.items():
        small, large = (np.median(x, axis=0) for x in interleaved(lambda: cost(*small), lambda: cost(*large)))
        name = f"Ten times the {name}"
        report(
            name,
            f"{small[0] * 1000:.1f} to {large[0] * 1000:.1f} ms of CPU; " + verdict(name, large[0] / small[0], 13),
            f"{small[1]:.1f} to {large[1]:.1f} MiB; " + verdict(name + ", memory", large[1] / small[1], 11),
        )
