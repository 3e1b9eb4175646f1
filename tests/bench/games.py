"""Replaying a file of games, against pgn-extract."""

import json
import random
import re
import subprocess
import textwrap

from harness import *
from searches import SEARCHES

PGN_EXTRACT = "/usr/games/pgn-extract"


def random_games(server, count, length):
    """Each game's moves in SAN."""
    chooser = random.Random(30)
    games = [[] for _ in range(count)]
    questions = [{} for _ in games]
    for _ in range(length):
        answers = json.loads(server.answer("/square/legal", scratch_file("body", json.dumps(questions))))
        for game, question, answer in zip(games, questions, answers):
            if answer["san"]:
                game.append(chooser.choice(answer["san"]))
                question.update(fen=answer["fen"], play=game[-1])
    return games


def as_pgn(number, moves):
    tags = {"Event": "Random", "Site": f"https://example.org/{number:08}", "Date": "2027.01.01", "Round": number,
            "White": "White", "Black": "Black", "Result": "*", "UTCDate": "2027.01.01", "UTCTime": "12:00:00",
            "WhiteElo": 1500, "BlackElo": 1500, "TimeControl": "300+0", "Termination": "Unterminated"}
    numbered = [f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves)]
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{head}\n{textwrap.fill(' '.join(numbered), 79, break_on_hyphens=False)} *\n\n"


def games():
    with keima() as server:
        played = random_games(server, 1000, 120)
    text = "".join(as_pgn(number, moves) for number, moves in enumerate(played))
    command = [PGN_EXTRACT, "-F", "--nofauxep", "-w9999"]
    ends = subprocess.check_output(command, input=text, text=True, stderr=subprocess.DEVNULL)
    body = scratch_file("games.pgn", text * 20)
    target = "/square/legal?field=fen"
    with keima() as server:
        assert server.answer(target, body).splitlines() == re.findall(r'\{ "(.*)" \}', ends) * 20

        def check():
            subprocess.run([PGN_EXTRACT, "-s", "-r", body], check=True, stderr=subprocess.DEVNULL)

        ours, theirs = medians(server_time(server, target, body), program_time(check), rounds=3)
        SEARCHES.report("20,000 games in PGN", ours, "`pgn-extract`", theirs, 0.5, server)
