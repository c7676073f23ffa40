"""`python_package.py CASE SIDE` does one piece of work, with the package or without, and prints its time and answer."""

import sys
import time
from collections.abc import Callable

import alcuin
import networkx as nx
from python_rules import START, count, moves


def planarity(side: str) -> Callable[[], object]:
    grid = nx.grid_2d_graph(250, 400)
    if side == "alcuin":
        return lambda: alcuin.analyze(grid, only="planarity")["planarity.planar"]
    return lambda: nx.check_planarity(grid)[0]


def rules(side: str) -> Callable[[], object]:
    def build() -> tuple[int, int]:
        report = alcuin.analyze(alcuin.explore(START, moves, lambda tiles: tiles == START), only="size")
        return report["size.vertices"], report["size.edges"]

    return build if side == "alcuin" else count


if __name__ == "__main__":
    work = {"planarity": planarity, "rules": rules}[sys.argv[1]](sys.argv[2])
    began = time.perf_counter()
    answer = work()
    print(time.perf_counter() - began, answer)
