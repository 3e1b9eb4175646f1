"""usage: run.py BUILD [PART]...   A wrong answer stops it; a missed target is only reported."""

import os
import platform
import resource
import sys
import time
from pathlib import Path

import answers
import bulk
import cliffs
import footprint
import formats
import games
import harness
import placements
import scaling
import searches
import tours
import trips
import walks

PARTS = {
    part.__name__: part
    for part in (
        answers.tables, answers.predicates, answers.formulas, answers.positions, answers.pictures, answers.busy_workers,
        bulk.numbers, bulk.names, bulk.json_batch, bulk.maps, bulk.pairs, walks.walks, tours.verify,
        placements.queens, placements.covers, placements.matchings,
        searches.riders, searches.game_maps, searches.fen_files, games.games, formats.formats,
        scaling.growing_boards, walks.growing_walks, placements.growing_matchings, scaling.growing_batches,
        trips.trips, trips.proofs, footprint.footprint, cliffs.cliffs,
    )
}

if unknown := set(sys.argv[2:]) - set(PARTS):
    sys.exit(f"No part is called {' or '.join(unknown)}. There are: {' '.join(PARTS)}")
most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
models = [line.split(": ")[1] for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line]
print(f"{os.cpu_count()} x {(models or [platform.machine()])[0]}; medians of {harness.ROUNDS} or more rounds")
os.sched_setaffinity(0, {harness.LOAD_CORE})
start = time.monotonic()
for name in sys.argv[2:] or PARTS:
    PARTS[name]()
print(f"\nThat took {time.monotonic() - start:.0f} s.")
print("\n- ".join(["Missed:", *harness.missed]) if harness.missed else "Every target is met.")
