"""Memory at rest and under pressure."""

import collections
import concurrent.futures
import contextlib

from harness import *

MEMORY = Table("Memory", "State", "MiB")


def add(state, mebibytes, most):
    MEMORY.add(state, judged_memory(state, mebibytes, most))


def footprint():
    with keima("--threads", 2, "--timeout", 300) as server, contextlib.ExitStack() as open_connections:
        idle = server.memory("VmRSS")
        for _ in range(10_000):
            connection = open_connections.enter_context(contextlib.closing(server.connect()))
            connection.request("GET", "/knight/distance?from=e2&to=e4")
            assert b'"distance":2' in connection.getresponse().read()
        assert "keima_connections 10001\n" in server.get("/metrics")[0]
        add("Idle", idle, 16)
        add("10,000 idle connections", server.memory(), 350)

    body = b"e2 e4".ljust(32 << 20)
    with keima("--threads", 2, "--timeout", 300) as server:

        def upload(_):
            with contextlib.closing(server.connect()) as connection:
                connection.request("POST", "/knight/distance", body)
                status = connection.getresponse().status
            assert '"max":6' in server.get("/knight/map?from=a1")[0]
            return status

        with concurrent.futures.ThreadPoolExecutor(100) as uploaders:
            statuses = collections.Counter(uploaders.map(upload, range(100)))
        assert statuses[200] > 0 and statuses[200] + statuses[503] == 100, statuses
        add(f"100 uploads of 32 MiB at once, {statuses[200]} admitted", server.memory(), 256)
