"""Proved trips on 8x8, against an integer program."""

import json
import random
import subprocess
import time
from statistics import median

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_matrix, csgraph

from harness import *
from plain import CHESSBOARD, SQUARES

TRIPS = Table("Trips", "Work", "keima", "HiGHS", "Ratio")


def legs_between(stops):
    """A leg may not land on a third stop, so it leaves a stop only where it starts."""
    rows = []
    for stop in stops:
        moves = CHESSBOARD.toarray()
        moves[[other for other in stops if other != stop]] = 0
        rows.append(csgraph.dijkstra(moves, indices=stop)[stops])
    return np.array(rows)


def solve_with_cuts(legs):
    """The length of the shortest cycle, or None; a cut is added for each subtour that turns up."""
    count = len(legs)
    a, b = np.nonzero(np.triu(np.isfinite(legs), 1))
    stops = np.arange(count)[:, None]
    constraints = [LinearConstraint(((a == stops) | (b == stops)).astype(float), 2, 2)]
    while True:
        result = milp(legs[a, b], integrality=np.ones(len(a)), bounds=Bounds(0, 1), constraints=constraints)
        if not result.success:
            return None
        used = result.x > 0.5
        chosen = coo_matrix((np.ones(used.sum()), (a[used], b[used])), shape=(count, count))
        parts, part_of = csgraph.connected_components(chosen, directed=False)
        if parts == 1:
            return round(result.fun)
        inside = part_of == np.arange(parts)[:, None]
        constraints.append(LinearConstraint((inside[:, a] != inside[:, b]).astype(float), 2))


def trips():
    chooser = random.Random(3)
    ours, theirs = [], []
    with keima() as server:
        connection = server.connect()
        for count in list(range(8, 65, 4)) * ROUNDS:
            stops = chooser.sample(range(64), count)
            legs = legs_between(stops)
            start = time.perf_counter()
            shortest = solve_with_cuts(legs)
            middle = time.perf_counter()
            connection.request("GET", "/knight/trip?stops=" + ",".join(SQUARES[stop] for stop in stops))
            trip = json.load(connection.getresponse())
            ours.append(time.perf_counter() - middle)
            theirs.append(middle - start)
            assert trip["optimal"] and trip["distance"] == shortest, stops
        connection.close()
    name = "8 to 64 stops, 8×8"
    ratio = judged(name, median(a / b for a, b in zip(ours, theirs)), 0.2)
    TRIPS.add(name, f"{median(ours) * 1000:.2f} ms", f"{median(theirs) * 1000:.1f} ms", f"**{ratio}**")


def proofs():
    print("\n## Proofs\n", flush=True)
    if subprocess.run([BUILD / "bench/trip_rates"]).returncode != 0:
        missed.append("The share of random trips that are proved")
