"""Build the graph of three-peg Hanoi from its rules: networkx_hanoi.py DISCS"""

import json
import sys
from collections.abc import Iterator
from itertools import product

import networkx

State = tuple[int, ...]


def moves(state: State) -> Iterator[State]:
    free = {0, 1, 2}
    for disc, peg in enumerate(state):
        if peg in free:
            free.remove(peg)
            yield from ((*state[:disc], to, *state[disc + 1 :]) for to in free if to > peg)
            if len(free) == 1:
                return


def main() -> None:
    states = product(range(3), repeat=int(sys.argv[1]))
    graph = networkx.Graph((state, after) for state in states for after in moves(state))
    print(json.dumps({"size.vertices": graph.number_of_nodes(), "size.edges": graph.number_of_edges()}))


if __name__ == "__main__":
    main()
