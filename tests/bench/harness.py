"""Servers on one core, load on another, and the report."""

import contextlib
import http.client
import os
import resource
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
    """With port 0, the command must print its address once it listens, as keima does."""

    def __init__(self, port, command):
        self.process = subprocess.Popen(
            [str(word) for word in command], stdout=subprocess.PIPE, preexec_fn=on_core(SERVER_CORE)
        )
        self.port = port or int(self.process.stdout.readline().split(b":")[-1])
        self.url = f"http://127.0.0.1:{self.port}"
        for _ in range(500):
            with contextlib.suppress(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            time.sleep(0.01)
        self.process.kill()
        raise RuntimeError(f"{command[0]} did not start")

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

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

    def answer(self, target, body=None):
        self.curl(target, body, SCRATCH / "answer")
        return (SCRATCH / "answer").read_text()


def keima(*flags):
    return Server(0, [BUILD / "keima", "--host", "127.0.0.1", "--port", 0, "--drain-delay", 0, *flags])


def timed(command, core, **streams):
    """The child inherits its core: a preexec_fn would make Python fork, and add milliseconds."""
    os.sched_setaffinity(0, {core})
    start = time.perf_counter()
    subprocess.run(command, check=True, **streams)
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, {LOAD_CORE})
    return seconds


def scratch_file(name, text):
    (SCRATCH / name).write_text(text)
    return SCRATCH / name


def baseline(program, source, *words):
    """Gives what a baseline prints for a file, and a measure of a whole run of it."""
    command = [BUILD / "bench" / program, *words]

    def measure():
        with source.open() as file:
            return timed(command, SERVER_CORE, stdin=file, stdout=subprocess.DEVNULL)

    with source.open() as file:
        return subprocess.check_output(command, stdin=file, text=True), measure


def server_time(server, target, body):
    """A measure of the CPU time that the server takes for a request."""

    def measure():
        before = server.cpu_seconds()
        server.curl(target, body)
        return server.cpu_seconds() - before

    return measure


def program_time(run):
    """A measure of the CPU time of the programs that a call runs."""

    def measure():
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run()
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return measure


def interleaved(*measures, rounds=ROUNDS):
    """Each measure's results, taken in turn, so that a slow spell of the machine hits all alike."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds))))


def medians(*measures, rounds=ROUNDS):
    return [statistics.median(results) for results in interleaved(*measures, rounds=rounds)]


def judged(name, value, most, unit="×", digits=2):
    """The value as a table shows it. One above its target is listed at the end of the run."""
    shown = f"{value:.{digits}f}{unit}"
    if value > most:
        missed.append(f"{name}: {shown}, against a target of {most:g}{unit}")
    return shown


def judged_memory(name, mebibytes, most=64):
    return judged(name + ", MiB", mebibytes, most, "", 0)


class Table:
    """Markdown, printed as it is measured. The heading comes again if another table came between."""

    latest = None

    def __init__(self, title, *columns):
        self.title, self.columns = title, columns

    def add(self, *cells):
        assert len(cells) == len(self.columns)
        if Table.latest is not self:
            Table.latest = self
            print(f"\n## {self.title}\n\n| {' | '.join(self.columns)} |\n{'|---' * len(cells)}|")
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


class Races(Table):
    """keima's time for each work, its ratio to a baseline's, and the server's peak memory."""

    def __init__(self, title, digits=2, most_memory=64):
        super().__init__(title, "Work", "Baseline", "ms", "Ratio", "MiB")
        self.digits, self.most_memory = digits, most_memory

    def report(self, name, seconds, baseline_name, baseline_seconds, most, server):
        self.add(
            name, baseline_name, f"{seconds * 1000:.0f}",
            f"**{judged(name, seconds / baseline_seconds, most, digits=self.digits)}**",
            judged_memory(name, server.memory(), self.most_memory),
        )
