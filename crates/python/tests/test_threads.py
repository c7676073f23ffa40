"""Ctrl-C, other threads and forks."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import networkx as nx
import pytest

import alcuin

HARD_TILES = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"


def sleeping(n: int) -> list[tuple[str, int]]:
    time.sleep(1000)
    return []


LONG_JOBS: dict[str, Callable[[], object]] = {
    "count tours": lambda: alcuin.tour("chess:board=8x8", closed=True, count=True, budget="none"),
    "colour": lambda: alcuin.analyze(nx.mycielski_graph(8), only="colouring", budget="none"),
    "build": lambda: alcuin.graph("sliding:size=2x6", memory="1T"),
    "solve": lambda: alcuin.solve("sliding:size=4x4", start=HARD_TILES, method="bfs", budget="none"),
    "census": lambda: alcuin.census("hanoi:discs=16,pegs=4"),
    "simulate": lambda: alcuin.analyze("hanoi:discs=6", only="walk", trials=10**12, budget="none"),
    "lay out": lambda: alcuin.draw("classic:name=grid,size=300x300", layout="stress"),
    "endless rules": lambda: alcuin.census(alcuin.explore(0, lambda n: [("on", n + 1)], max_states=10**9)),
    "stuck rules": lambda: alcuin.graph(alcuin.explore(0, sleeping)),
    "endless edges": lambda: alcuin.graph(zip(range(10**12), range(1, 10**12), strict=False)),
}


@contextmanager
def ctrl_c_after(seconds: float) -> Iterator[None]:
    """The signal comes from the system, as a key's does, so no thread of Python's has to run for it."""
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def comes_to_rest() -> bool:
    for _ in range(25):
        before = time.process_time()
        time.sleep(0.2)
        if time.process_time() - before < 0.01:
            return True
    return False


@pytest.mark.parametrize("job", LONG_JOBS)
def test_ctrl_c_ends_the_work_and_leaves_the_package_usable(job: str) -> None:
    with pytest.raises(KeyboardInterrupt), ctrl_c_after(0.5):
        LONG_JOBS[job]()
    assert comes_to_rest()
    assert alcuin.tour("chess:board=6x6", closed=True, count=True)["count"] == 9862


def test_ctrl_c_leaves_a_file_as_it_was(tmp_path: Path) -> None:
    graph = alcuin.graph("hanoi:discs=13")
    path = tmp_path / "hanoi.graphml.gz"
    path.write_text("before")
    with pytest.raises(KeyboardInterrupt), ctrl_c_after(0.3):
        alcuin.export(graph, path)
    assert comes_to_rest()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["before"]


def test_ctrl_c_leaves_the_job_of_another_thread_alone() -> None:
    is_interrupted = threading.Event()

    def patient(n: int) -> list[tuple[str, int]]:
        is_interrupted.wait()
        return [("on", (n + 1) % 100)]

    with ThreadPoolExecutor() as pool:
        other = pool.submit(alcuin.census, alcuin.explore(0, patient))
        try:
            with pytest.raises(KeyboardInterrupt), ctrl_c_after(0.3):
                LONG_JOBS["count tours"]()
        finally:
            is_interrupted.set()
        assert other.result()["states"] == 100


def test_other_threads_run_during_a_job() -> None:
    with ThreadPoolExecutor() as pool:
        job = pool.submit(alcuin.tour, "chess:board=8x8", closed=True, count=True, time_limit=1)
        naps = 0
        while not job.done():
            time.sleep(0.01)
            naps += 1
    assert job.result()["count"] is None
    assert naps > 10


def length_of_hanoi(discs: int) -> object:
    return alcuin.analyze(f"hanoi:discs={discs}", only="paths")["paths.length"]


def test_threads_can_share_a_puzzle_and_its_graph() -> None:
    ring = alcuin.explore(0, lambda n: [("on", (n + 1) % 3000)])
    sources = [ring, alcuin.graph(ring)]
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda goal: alcuin.solve(sources[goal % 2], goal=goal)["states"], range(2900, 2916))
        assert list(found) == [list(range(goal + 1)) for goal in range(2900, 2916)]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_can_run_jobs() -> None:
    assert length_of_hanoi(4) == 15
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(length_of_hanoi, [5, 6]).get(60) == [31, 63]
