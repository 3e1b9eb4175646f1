"""Legal moves and whole games, by the CPU that they take."""

import json
import random
import re
import resource
import subprocess
import textwrap

from harness import *

GAMES = Races("Games, in CPU time", most_memory=128)
PGN_EXTRACT = "/usr/games/pgn-extract"


def random_games(server, count, length):
    """Each game's moves in SAN, and every position that was met."""
    chooser = random.Random(30)
    games, fens = [[] for _ in range(count)], []
    questions = [{} for _ in games]
    for _ in range(length):
        answers = json.loads(server.answer("/square/legal", scratch_file("body", json.dumps(questions))))
        for game, question, answer in zip(games, questions, answers):
            if answer["san"]:
                game.append(chooser.choice(answer["san"]))
                fens.append(answer["fen"])
                question.update(fen=answer["fen"], play=game[-1])
    return games, fens


def as_pgn(number, moves):
    tags = {"Event": "Random", "Site": f"https://example.org/{number:08}", "Date": "2027.01.01", "Round": number,
            "White": "White", "Black": "Black", "Result": "*", "UTCDate": "2027.01.01", "UTCTime": "12:00:00",
            "WhiteElo": 1500, "BlackElo": 1500, "TimeControl": "300+0", "Termination": "Unterminated"}
    numbered = [f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves)]
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{head}\n{textwrap.fill(' '.join(numbered), 79, break_on_hyphens=False)} *\n\n"


def race_in_cpu(name, server, target, body, rival, command, most):
    def ours():
        start = server.cpu_seconds()
        server.curl(target, body)
        return server.cpu_seconds() - start

    def theirs():
        start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        with body.open() as file:
            timed(command, SERVER_CORE, stdin=file, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start

    seconds, rival_seconds = medians(ours, theirs)
    GAMES.report(name, seconds, rival, rival_seconds, most, server)


def games():
    with keima() as server:
        played, fens = random_games(server, 1000, 120)

    body = scratch_file("fens", "\n".join(fens[:100_000]) + "\n")
    target = "/square/legal?format=value"
    with keima() as server:
        assert server.answer(target, body) == baseline("bitboards", body, "legal")[0]
        race_in_cpu("The legal moves of 100,000 FENs", server, target, body,
                    "`bitboards.c`", [BUILD / "bench/bitboards", "legal"], 3)

    text = "".join(as_pgn(number, moves) for number, moves in enumerate(played))
    command = [PGN_EXTRACT, "-F", "--nofauxep", "-w9999"]
    ends = subprocess.check_output(command, input=text, text=True, stderr=subprocess.DEVNULL)
    body = scratch_file("games.pgn", text * 20)
    target = "/square/legal?field=fen"
    with keima() as server:
        assert server.answer(target, body).splitlines() == re.findall(r'\{ "(.*)" \}', ends) * 20
        race_in_cpu("Replaying 20,000 games in PGN", server, target, body,
                    "`pgn-extract -r`", [PGN_EXTRACT, "--quiet", "-s", "-r"], 0.5)
