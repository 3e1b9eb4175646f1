"""Servers on one core, load on another, and the report."""

import contextlib
import http.client
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
HERE = Path(__file__).resolve().parent
ROUNDS = int(os.environ.get("BENCH_ROUNDS", 5))
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
_scratch = tempfile.TemporaryDirectory(prefix="keima-bench-")
SCRATCH = Path(_scratch.name)
missed = []


def on_core(core):
    return lambda: os.sched_setaffinity(0, {core})


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server(contextlib.AbstractContextManager):
    def __init__(self, port, command):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.process = subprocess.Popen(
            [str(word) for word in command], stdout=subprocess.DEVNULL, preexec_fn=on_core(SERVER_CORE)
        )
        for _ in range(500):
            with contextlib.suppress(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", port)).close()
                return
            time.sleep(0.01)
        self.process.kill()
        raise RuntimeError(f"{command[0]} did not start")

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port)

    def get(self, target):
        with contextlib.closing(self.connect()) as connection:
            connection.request("GET", target)
            response = connection.getresponse()
            return response.read().decode(), response.getheaders()

    def cpu_seconds(self):
        # The clock that clock_getcpuclockid() gives for that process.
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def memory(self, field="VmHWM"):
        """In MiB: the peak, or with VmRSS the present."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def curl(self, target, body=None, output="/dev/null"):
        """Seconds for a whole run of curl."""
        data = ["--data-binary", f"@{body}"] if body else []
        return timed(["curl", "-sSf", "--noproxy", "*", "-o", output, *data, self.url + target], LOAD_CORE)


def keima(*flags):
    port = free_port()
    return Server(port, [BUILD / "keima", "--host", "127.0.0.1", "--port", port, "--drain-delay", 0, *flags])


def timed(command, core, **streams):
    start = time.perf_counter()
    subprocess.run(command, check=True, preexec_fn=on_core(core), **streams)
    return time.perf_counter() - start


def scratch_file(name, text):
    (SCRATCH / name).write_text(text)
    return SCRATCH / name


def interleaved(*measures, rounds=ROUNDS):
    """Each measure's results, taken in turn, so that a slow spell of the machine hits all alike."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds))))


def medians(*measures, rounds=ROUNDS):
    return [statistics.median(results) for results in interleaved(*measures, rounds=rounds)]


def verdict(name, value, most, unit="x"):
    if value > most:
        missed.append(name)
    return f"{value:.2f}{unit} (at most {most:g}{unit}{': MISSED' if value > most else ''})"


def report(name, *figures):
    print(f"{name}\n    " + "\n    ".join(figures), flush=True)
