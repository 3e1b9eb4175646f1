"""Every question for each kind of piece and board, to find the cases that cost far more than their neighbours.

The questions and their parameters come from the server's own description, so a new one is timed too. A case's
neighbours differ from it in one thing: the wall, a knight for its piece, squares for its hexagons, or the small board.
A neighbour with fewer cells has its cost scaled up by their number. BENCH_SEED picks the cells.
"""

import contextlib
import itertools
import json
import os
import random
import urllib.parse
from collections import namedtuple

from harness import *

SEED = os.environ.get("BENCH_SEED", "1")
STEEP = 5
DRAWS = 4  # of the cells, for each case
WORK_LIMIT = 100_000_000  # a tenth of the usual, so that a refusal comes soon
JUMPERS, RIDERS, LAME = ["N", "K", "W", "WD"], ["Q", "R", "B", "NN", "QN"], ["nN", "WnA"]
PIECES = [*JUMPERS, *RIDERS, *LAME, "pawn"]
# The small and the large side, of squares and of hexagons. Work that grows faster than the board has its own sides,
# and is compared only on one board.
SIDES = (8, 300), (6, 13)
STEEP_SIDES = {
    "placement": ((8, 40), (4, 6)),
    "placements": ((5, 8), (3, 4)),
    "cover": ((5, 8), (3, 5)),
    "covers": ((4, 6), (3, 4)),
    "tours": ((4, 5), (2, 3)),
}
Case = namedtuple("Case", "question piece is_hex is_large has_wall")
Cost = namedtuple("Cost", "seconds is_refused cells label target")
CLIFFS = Table("Each cliff", "Case", "CPU ms", "Neighbour", "Its CPU ms", "Ratio", "For example")


def routes(server):
    """For each question and shape: its path, the parameters that it needs, and all that it takes."""
    description = json.loads(server.get("/openapi.json")[0])
    shared = description["components"]["parameters"]
    for path, item in description["paths"].items():
        facts = item | item["get"]
        if "x-question" in facts:
            listed = item.get("parameters", []) + item["get"].get("parameters", [])
            takes = {(shared[each["$ref"].split("/")[-1]] if "$ref" in each else each)["name"] for each in listed}
            yield (facts["x-question"], path.startswith("/hex/")), (path, set(facts["x-needs"]), takes)


def cells_of(server, is_hex, side):
    if is_hex:
        return [each["cell"] for each in json.loads(server.get(f"/hex/cells?board={side}")[0])["cells"]]
    return [f"{x},{y}" for x in range(1, side + 1) for y in range(1, side + 1)]


def target_of(path, betza, query):
    """The path with its mover, if it has one, and the query."""
    if "{piece}" in path and betza != "pawn":
        query = query | {"betza": betza}
    path = path.replace("{piece}", "pawn" if betza == "pawn" else "piece")
    return f"{path}?{urllib.parse.urlencode(query, safe=',:;')}"


def random_walk(server, path, betza, board, start, chooser):
    walk = [start]
    for _ in range(20):
        asked = target_of(path.replace("verify", "moves"), betza, board | {"from": walk[-1]})
        if moves := json.loads(server.get(asked)[0]).get("moves"):
            walk.append(chooser.choice(moves))
    return walk


def draw(server, case, route, side, cells, number):
    """One target of the case. Its neighbours on the same board get the same cells."""
    path, needs, takes = route
    betza = case.piece
    chooser = random.Random(f"{SEED} {case.question} {side} {number}")
    wall, start, end, *others = chooser.sample(cells, min(len(cells), 3 + max(side, 8)))
    query = {"board": side} if "board" in takes else {}
    query |= {"blocked": wall} if case.has_wall else {}
    if "cells" in needs:
        query["cells"] = " ".join(random_walk(server, path, betza, query, start, chooser))
    given = {"from": start, "to": end, "cell": start, "stops": " ".join(others[:8])}
    query |= {name: value for name, value in given.items() if name in needs}
    if case.question == "walks":
        query |= {"from": start, "length": 40}
    if "mod" in takes:
        query["mod"] = 1_000_000_007
    if "{piece}" not in path and "pieces" in takes:
        letters = "Pp" if betza == "pawn" else "Xx"
        query["pieces"] = " ".join(letters[i % 2] + cell for i, cell in enumerate(others))
        query |= {} if betza == "pawn" else {"letters": f"X:{betza}"}
    return target_of(path, betza, query)


def measure(server, connection, targets):
    """The mean CPU time, whether a limit was met, and the costliest target. None if the API has no such case."""
    times = {}
    for target in targets:
        for _ in range(3):
            before = server.cpu_seconds()
            connection.request("GET", target)
            response = connection.getresponse()
            body = response.read()
            times[target] = min(times.get(target, 1e9), server.cpu_seconds() - before)
            if times[target] > 0.005:
                break
        if response.status == 400:
            return None
        assert response.status in (200, 422), (target, body)
        if response.status == 422:
            return times[target], True, target
        if sum(times.values()) > 0.1:
            break
    return sum(times.values()) / len(times), False, max(times, key=times.get)


def costs_of_all_cases(server):
    costs = {}
    with contextlib.closing(server.connect()) as connection:
        for (question, is_hex), route in routes(server):
            path, _, takes = route
            pieces = PIECES if "{piece}" in path or "pieces" in takes else ["N"]
            for is_large in range(1 + ("board" in takes)):
                side = STEEP_SIDES.get(question, SIDES)[is_hex][is_large]
                cells = cells_of(server, is_hex, side)
                for piece, has_wall in itertools.product(pieces, range(1 + ("blocked" in takes))):
                    case = Case(question, piece, is_hex, is_large, has_wall)
                    targets = (draw(server, case, route, side, cells, i) for i in range(DRAWS))
                    if result := measure(server, connection, targets):
                        board = f"hexagon {side}" if is_hex else f"{side}×{side}"
                        label = f"`{question}`, `{piece}`, {board}{', a wall' * has_wall}"
                        costs[case] = Cost(*result[:2], len(cells), label, result[2])
    return costs


def neighbours(case):
    yield case._replace(has_wall=not case.has_wall)
    yield case._replace(piece="N")
    if case.question not in STEEP_SIDES:
        yield case._replace(is_hex=False)
        yield case._replace(is_large=False)


def cliffs():
    with keima("--max-work", WORK_LIMIT) as server:
        costs = costs_of_all_cases(server)
    found = []
    for case, cost in costs.items():
        beside = (costs[each] for each in neighbours(case) if each in costs and not costs[each].is_refused)
        ratios = [(cost.seconds / each.seconds / max(1, cost.cells / each.cells), each, cost) for each in beside]
        found += [max(ratios)] if ratios and max(ratios)[0] > STEEP else []
    for ratio, neighbour, cost in sorted(found, reverse=True):
        CLIFFS.add(
            cost.label + ", refused" * cost.is_refused, f"{cost.seconds * 1000:.2f}", neighbour.label,
            f"{neighbour.seconds * 1000:.2f}", f"{ratio:.0f}×", f"`{cost.target[:120]}`",
        )
    slow = sum(cost.seconds > 0.01 for _, _, cost in found)
    Table("Cliffs", "Seed", "Cases", f"Over {STEEP}× a neighbour", "And over 10 ms").add(
        SEED, len(costs), len(found), slow
    )
