"""Small answers under load, against nginx returning the same bytes and bare libmicrohttpd."""

import concurrent.futures
import contextlib
import json
import random
import shutil
import subprocess
import threading
from collections import namedtuple
from statistics import median
from xml.etree import ElementTree

import numpy as np

from harness import *
from plain import *

SECONDS = 1
PRECOMPUTED, COMPUTED = 1.10, 1.55  # the most CPU for a small answer, as a ratio to nginx
LONGEST_RETURN = 4000  # nginx's configuration takes no longer text; a cached file serves then
Load = namedtuple("Load", "cpu_us per_second p99_us")
PAIRS = [(a, b) for a in range(64) for b in range(64)]
CELLS = [(x, y) for x in range(8) for y in range(8)]
SMALL = Table("Small answers", "Work", "µs", "Ratio", "p99 ms")
BUSY = Table("Beside large work", "Workers", "Requests/s", "p99 ms")


def nginx(body, headers):
    port = free_port()
    content_type = headers["Content-Type"]
    added = " ".join(f"add_header {name} '{value}';" for name, value in headers.items() if name != "Content-Type")
    folders = " ".join(f"{kind}_temp_path {SCRATCH};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    constant = f"return 200 '{body}';"
    if len(body) > LONGEST_RETURN:
        constant = f"open_file_cache max=1; etag off; max_ranges 0; location / {{ root {SCRATCH}; try_files /body =404; }}"
        scratch_file("body", body)
    configuration = scratch_file(
        "nginx.conf",
        f"""daemon off; master_process off; pid {SCRATCH}/nginx.pid; events {{ worker_connections 4096; }}
        http {{ access_log off; server_tokens off; keepalive_requests 100000000; {folders}
                server {{ listen 127.0.0.1:{port} backlog=4096; default_type {content_type}; {added}
                          {constant} }} }}""",
    )
    return Server(port, [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", configuration])


def libmicrohttpd(body, headers):
    port = free_port()
    return Server(port, [BUILD / "bench/bare_server", port, body, *sum(headers.items(), ())])


def load(server, targets, connections):
    before = server.cpu_seconds()
    output = subprocess.check_output(
        ["wrk", "-t1", f"-c{connections}", f"-d{SECONDS}s", "-s", HERE / "targets.lua", server.url, "--", targets],
        preexec_fn=on_core(LOAD_CORE),
    )
    requests, faults, p99 = map(float, output.splitlines()[-1].split())
    assert faults == 0, output
    return Load((server.cpu_seconds() - before) / requests * 1e6, requests / SECONDS, p99)


def rate_and_p99(loads):
    _, rate, p99 = map(median, zip(*loads))
    return f"{round(rate, -3):,.0f}", f"{p99 / 1000:.1f}"


def compare(name, cases, most, connections=64, read=json.loads, others=()):
    """Cases are targets, each with a test of its answer. The others repeat an answer of median size."""
    random.Random(1).shuffle(cases)
    targets = scratch_file("targets", "".join(target + "\n" for target, _ in cases))
    with contextlib.ExitStack() as running:
        servers = {"keima": running.enter_context(keima())}
        replies = [servers["keima"].get(target) for target, _ in cases[:500]]
        for (target, is_right), (body, _) in zip(cases, replies):
            assert is_right(read(body)), target
        body, headers = sorted(replies, key=lambda reply: len(reply[0]))[len(replies) // 2]
        headers = {key: value for key, value in headers if key not in ("Date", "Content-Length", "Connection")}
        for start in (nginx, *others):
            servers[start.__name__] = running.enter_context(start(body, headers))
            assert servers[start.__name__].get("/")[0] == body
        measures = (lambda s=s: load(s, targets, connections) for s in servers.values())
        loads = dict(zip(servers, interleaved(*measures, rounds=2 * ROUNDS - 1)))
    for server in ("keima", *(start.__name__ for start in others)):
        own = loads[server]
        ratio = median(a.cpu_us / b.cpu_us for a, b in zip(own, loads["nginx"]))
        shown = f"**{judged(name, ratio, most)}**" if server == "keima" else f"{ratio:.2f}×"
        cpu = f"{median(each.cpu_us for each in own):.1f}"
        SMALL.add(name if server == "keima" else f"Bare {server}", cpu, shown, rate_and_p99(own)[1])


def distance_cases():
    return [
        (f"/knight/distance?from={SQUARES[a]}&to={SQUARES[b]}", lambda got, d=DISTANCES[a, b]: got["distance"] == d)
        for a, b in PAIRS
    ]


def hex_cases():
    with keima() as server:
        cells = json.loads(server.get("/hex/cells")[0])["cells"]

    def moves(a):
        gaps = ((b["cell"], b["q"] - a["q"], b["r"] - a["r"]) for b in cells)
        return [name for name, q, r in gaps if sorted(map(abs, (q, r, q + r))) == [1, 2, 3]]

    return [(f"/hex/knight-moves?from={a['cell']}", lambda got, m=moves(a): got["moves"] == m) for a in cells]


def predicate_cases():
    rules = {
        "same-color": lambda x, y: (x + y) % 2 == 0,
        "rook-move": lambda x, y: (x == 0) != (y == 0),
        "king-move": lambda x, y: max(x, y) == 1,
        "bishop-move": lambda x, y: x == y > 0,
        "queen-move": lambda x, y: x + y > 0 and (x == y or x * y == 0),
        "knight-move": lambda x, y: x * y == 2,
    }
    return [
        (
            f"/square/{name}?from={SQUARES[a]}&to={SQUARES[b]}",
            lambda got, truth=rule(abs(a // 8 - b // 8), abs(a % 8 - b % 8)): got["result"] == truth,
        )
        for name, rule in rules.items()
        for a, b in PAIRS[::5]
    ]


def formula_cases():
    # So many (2,1) and (1,2) leaps are a shortest way, as no move gains more than 3.
    counts = random.Random(2)
    cases = []
    for _ in range(4096):
        x, y, a, b = (counts.randrange(1, 250_000) for _ in range(4))
        target = f"/knight/distance?board=1000000&from={x},{y}&to={x + 2 * a + b},{y + a + 2 * b}"
        cases.append((target, lambda got, d=a + b: got["distance"] == d))
    return cases


def scattered(letters, chooser):
    """A position of those pieces, and the cell of the first."""
    cells = chooser.sample(CELLS, len(letters))
    return dict(zip(cells, letters)), cells[0]


def fen_cases():
    chooser = random.Random(3)
    for _ in range(4096):
        position, start = scattered(chooser.choice("NBRQ") + "KRBNPPPPPP" + "kqrrbbnpppppp", chooser)
        moves = [square_name(cell) for cell in sorted(attacks(position, start)) if not position.get(cell, "").isupper()]
        yield f"/piece/moves?from={square_name(start)}&fen={fen(position)}", lambda got, m=moves: got["moves"] == m


def safe_cases():
    """A knight's way past seven hostile pieces. Only questions that have one are asked."""
    chooser = random.Random(4)
    for _ in range(1024):
        position, start = scattered("NKPPkrbnppp", chooser)
        rest = {cell: letter for cell, letter in position.items() if cell != start}
        closed = set(rest).union(*(attacks(rest, cell) for cell in rest if rest[cell].islower())) - {start}
        free = np.array([cell not in closed for cell in CELLS]).reshape(8, 8)
        distances = distances_from(free, *start)
        if ends := [cell for cell in CELLS if distances[cell] > 0]:
            end = chooser.choice(ends)

            def is_right(got, length=distances[end] + 1, shunned=frozenset(map(square_name, closed))):
                steps = [DISTANCES[SQUARES.index(a), SQUARES.index(b)] for a, b in zip(got["path"], got["path"][1:])]
                return len(got["path"]) == length and set(steps) == {1} and shunned.isdisjoint(got["path"])

            yield f"/knight/path?from={square_name(start)}&to={square_name(end)}&safe=true&fen={fen(position)}", is_right


def legal_cases():
    """Middlegames, each after 30 random moves."""
    chooser = random.Random(5)
    with keima() as server:
        for _ in range(256):
            got = json.loads(server.get("/square/legal")[0])
            for _ in range(30):
                if got["moves"]:
                    target = f"/square/legal?fen={got['fen'].replace(' ', '+')}"
                    got = json.loads(server.get(f"{target}&play={chooser.choice(got['moves'])}")[0])
            yield f"/square/legal?fen={got['fen'].replace(' ', '+')}", are_piece_moves_right


def are_piece_moves_right(got):
    """Of knights, bishops, rooks and queens. The project's tests check all the rules, by perft."""
    rows = ["".join("." * int(c) if c.isdigit() else c for c in row) for row in got["fen"].split()[0].split("/")]
    position = {(x, y): rows[7 - y][x] for x, y in CELLS if rows[7 - y][x] != "."}
    own = {cell for cell in position if position[cell].isupper() == (got["turn"] == "white")}
    king = next(cell for cell in own if position[cell] in "Kk")
    movers = sorted(cell for cell in own if position[cell] not in "KkPp")

    def is_legal(start, end):
        after = {cell: letter for cell, letter in position.items() if cell != start} | {end: position[start]}
        return end not in own and not any(king in attacks(after, cell) for cell in set(after) - own - {end})

    moves = [square_name(a) + square_name(b) for a in movers for b in sorted(attacks(position, a)) if is_legal(a, b)]
    return moves == [move for move in got["moves"] if move[:2] in map(square_name, movers)]


def picture_cases():
    def is_right(picture, moves):
        cells = [shape.get("data-cell") for shape in picture.iter() if "cell" in shape.get("class", "").split()]
        return sorted(cells) == SQUARES and f" takes {moves} knight moves" in "".join(picture.itertext())

    return [
        (f"/knight/path?from={SQUARES[a]}&to={SQUARES[b]}&format=svg", lambda got, d=DISTANCES[a, b]: is_right(got, d))
        for a, b in PAIRS
    ]


def tables():
    cases = distance_cases() + hex_cases() * 45
    compare("Precomputed", cases, PRECOMPUTED, others=[libmicrohttpd])
    compare("Precomputed, 1,024 connections", cases, PRECOMPUTED, connections=1024, others=[libmicrohttpd])


def predicates():
    compare("`/square/*` predicates", predicate_cases(), COMPUTED)


def formulas():
    compare("Knight distance, 10^6×10^6", formula_cases(), COMPUTED)


def positions():
    compare("Moves among 24 pieces", list(fen_cases()), COMPUTED)
    compare("Safe path among 11 pieces", list(safe_cases()), COMPUTED)
    compare("`legal`, a middlegame", list(legal_cases()), COMPUTED)


def pictures():
    compare("A path as SVG", picture_cases(), 3, read=ElementTree.fromstring)


def busy_workers():
    targets = scratch_file("targets", "".join(target + "\n" for target, _ in distance_cases()))

    free = np.ones((1000, 1000), bool)
    free[8, 8] = False
    farthest = distances_from(free, 0, 0).max()

    def keep_busy(server, stop):
        while not stop.is_set():
            assert int(server.get("/knight/map?board=1000&blocked=9,9&from=1,1&format=value&field=max")[0]) == farthest

    def while_busy(server):
        stop = threading.Event()
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            askers = [pool.submit(keep_busy, server, stop) for _ in range(4)]
            try:
                result = load(server, targets, 64)
            finally:
                stop.set()
        for asker in askers:
            asker.result()
        return result

    with keima() as server:
        idle, busy = interleaved(lambda: load(server, targets, 64), lambda: while_busy(server))
    BUSY.add("Idle", *rate_and_p99(idle))
    BUSY.add("All busy", *rate_and_p99(busy))
