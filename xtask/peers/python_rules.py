"""The 8-puzzle: `python_rules.py search` counts its states, and `python_rules.py serve` is its rules for Alcuin."""

import json
import sys
from collections import deque
from collections.abc import Iterator, Sequence

START = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def moves(tiles: Sequence[int]) -> Iterator[tuple[str, tuple[int, ...]]]:
    hole = tiles.index(0)
    row, column = divmod(hole, 3)
    for name, down, right in ("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1):
        if 0 <= row + down < 3 and 0 <= column + right < 3:
            after, cell = list(tiles), hole + 3 * down + right
            after[hole], after[cell] = after[cell], 0
            yield name, tuple(after)


def count() -> tuple[int, int]:
    seen: set[tuple[int, ...]] = {START}
    pending, arcs = deque(seen), 0
    while pending:
        for _, after in moves(pending.popleft()):
            arcs += 1
            if after not in seen:
                seen.add(after)
                pending.append(after)
    return len(seen), arcs


def search() -> None:
    states, arcs = count()
    print(json.dumps({"size.vertices": states, "size.edges": arcs}))


def serve() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if "start" in request:
            print(json.dumps({"state": START}), flush=True)
        else:
            replies = [{"goal": tuple(tiles) == START, "moves": list(moves(tiles))} for tiles in request["expand"]]
            print(json.dumps(replies, check_circular=False), flush=True)


if __name__ == "__main__":
    {"search": search, "serve": serve}[sys.argv[1]]()
