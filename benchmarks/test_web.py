"""Six phones at once on one server, alone and beside the costliest requests."""

import http.client
import json
import random
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from benchmarks import measuring, positions

CLIENTS = 6
COSTLY = {
    "jarnac/steal": {"board": "DORS FAN DUE MIRA TORD LIS DAIM", "reserve": "QAOSDNIBMUJYGFEXLTCR"},
    "letterjam/word": {
        "cards": "? ? ? ? ? ? ?",
        "bonus": "ESTRAN",
        "joker": True,
        "vocabulary": "all",
    },
}


@pytest.fixture(scope="module")
def port():
    with subprocess.Popen(
        measuring.lettrier("serve", "--port", 0, "--json"), stdout=subprocess.PIPE
    ) as server:
        yield urlsplit(json.loads(server.stdout.readline())["url"]).port
        server.kill()


def client(port, route, questions):
    """The seconds that each answer took. It asks again as soon as it is answered."""
    connection = http.client.HTTPConnection("127.0.0.1", port)
    times = []
    for fields in questions:
        body = json.dumps({**fields, "explain": True}).encode()
        start = time.perf_counter()
        connection.request("POST", f"/api/{route}", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = response.read()
        times.append(time.perf_counter() - start)
        assert response.status == 200, answer
    connection.close()
    return times


def percentile_95(port, route, questions):
    with ThreadPoolExecutor(CLIENTS) as pool:
        shares = pool.map(lambda n: client(port, route, questions[n::CLIENTS]), range(CLIENTS))
    times = sorted(taken for share in shares for taken in share)
    return times[int(0.95 * len(times))] * 1000


def steals(lexicon):
    boards = positions.boards(lexicon, 1200, range(4, 8), range(3, 9))
    return [{"board": " ".join(board), "reserve": reserve} for board, reserve in boards]


def clues(_lexicon):
    rng = random.Random(1)
    tables = [(rng.sample(positions.TILES, 5), rng.randint(1, 5)) for _ in range(600)]
    return [{"players": ",".join(t[:n]), "neutral": "".join(t[n:])} for t, n in tables]


@pytest.mark.parametrize(
    ("route", "questions", "target"), [("jarnac/steal", steals, 30), ("letterjam/clue", clues, 150)]
)
def test_six_clients(benchmark, figure, compiled, port, route, questions, target):
    asked = questions(compiled)
    taken = benchmark.pedantic(percentile_95, (port, route, asked))
    figure(
        f"Page, `{route}`, 6 clients, 95th percentile",
        f"{taken:.0f} ms",
        f"≤ {target} ms",
        taken <= target,
    )


@pytest.mark.parametrize("route", COSTLY)
def test_beside_a_costly_request(benchmark, figure, compiled, port, route):
    asked, done = steals(compiled), threading.Event()
    [alone] = client(port, route, [COSTLY[route]])

    def again_and_again():
        while not done.is_set():
            yield COSTLY[route]

    with ThreadPoolExecutor(1) as pool:
        costly = pool.submit(client, port, route, again_and_again())
        taken = benchmark.pedantic(percentile_95, (port, "jarnac/steal", asked))
        done.set()
        assert costly.result()
    figure(
        f"The same steals, while a seventh repeats a {alone:.1f} s `{route}`",
        f"{taken:.0f} ms",
        "not held up",
        taken < alone * 1000 / 4,
    )
