"""Small answers under load, against nginx returning the same bytes and bare libmicrohttpd."""

import json
import random
import shutil
import subprocess
import threading
from collections import namedtuple
from statistics import median

from harness import *
from plain import DISTANCES, SQUARES

SECONDS = 2
Load = namedtuple("Load", "cpu_us per_second p99_us")
PAIRS = [(a, b) for a in range(64) for b in range(64)]


def nginx(body, headers):
    port = free_port()
    content_type = headers.pop("Content-Type")
    added = " ".join(f"add_header {name} '{value}';" for name, value in headers.items())
    folders = " ".join(f"{kind}_temp_path {SCRATCH};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    configuration = scratch_file(
        "nginx.conf",
        f"""daemon off; master_process off; pid {SCRATCH}/nginx.pid; events {{ worker_connections 4096; }}
        http {{ access_log off; server_tokens off; keepalive_requests 100000000; {folders}
                server {{ listen 127.0.0.1:{port} backlog=4096; default_type {content_type}; {added}
                          return 200 '{body}'; }} }}""",
    )
    return Server(port, [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", configuration])


def bare(body, headers):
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


def shown(name, loads):
    cpu, rate, p99 = map(median, zip(*loads))
    return f"{name:14} {cpu:5.2f} us of CPU a request, {rate:7,.0f} requests/s, p99 {p99 / 1000:5.2f} ms"


def compare(name, cases, connections, most):
    """Cases are targets, each with a test of its answer."""
    random.Random(1).shuffle(cases)
    targets = scratch_file("targets", "".join(target + "\n" for target, _ in cases))
    with keima() as ours:
        for target, is_right in cases[:500]:
            assert is_right(json.loads(ours.get(target)[0])), target
        body, headers = ours.get(cases[0][0])
        headers = {key: value for key, value in headers if key not in ("Date", "Content-Length", "Connection")}
        with bare(body, headers) as limit, nginx(body, headers) as theirs:
            assert limit.get("/")[0] == theirs.get("/")[0] == body
            loads = interleaved(*(lambda s=s: load(s, targets, connections) for s in (ours, theirs, limit)), rounds=3 * ROUNDS)
    ratios = [median(a.cpu_us / b.cpu_us for a, b in zip(each, loads[1])) for each in loads]
    name = f"{name}, {connections} connections"
    report(
        name,
        shown("keima", loads[0]) + "; " + verdict(name, ratios[0], most),
        shown("nginx", loads[1]),
        shown("libmicrohttpd", loads[2]) + f"; {ratios[2]:.2f}x",
    )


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


def tables():
    for connections in (64, 1024):
        compare("Table answers", distance_cases() + hex_cases() * 45, connections, 1.10)


def predicates():
    compare("Square predicates", predicate_cases(), 64, 1.2)


def formulas():
    compare("Knight distance on 10^6 x 10^6", formula_cases(), 64, 1.5)


def busy_workers():
    targets = scratch_file("targets", "".join(target + "\n" for target, _ in distance_cases()))

    def while_busy(server):
        stop = threading.Event()

        def keep_busy():
            while not stop.is_set():
                assert "1365" in server.get("/knight/distance?board=2048&blocked=9,9&from=1,1&to=2047,2048")[0]

        askers = [threading.Thread(target=keep_busy) for _ in range(4)]
        for asker in askers:
            asker.start()
        result = load(server, targets, 64)
        stop.set()
        for asker in askers:
            asker.join()
        return result

    with keima() as server:
        idle, busy = interleaved(lambda: load(server, targets, 64), lambda: while_busy(server))
    report(
        "Table answers while every worker is busy, on the same core",
        *(f"{name}: p99 {median(x.p99_us for x in loads) / 1000:.2f} ms, {median(x.per_second for x in loads):,.0f} requests/s"
          for name, loads in (("idle", idle), ("busy", busy))),
    )
