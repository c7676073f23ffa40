"""Count Klotski's states and moves by a plain search, in which one move takes a block along any path."""

import json
from collections import deque
from collections.abc import Iterator

# A state is the set of its blocks, each as its height, width, row and column.
Block = tuple[int, int, int, int]
State = frozenset[Block]

TALL = [(2, 1, row, column) for row in (0, 2) for column in (0, 3)]
SMALL = [(1, 1, 3, 1), (1, 1, 3, 2), (1, 1, 4, 0), (1, 1, 4, 3)]
START = frozenset([(2, 2, 0, 1), (1, 2, 2, 1), *TALL, *SMALL])
CELLS = {
    (height, width, row, column): frozenset((row + y, column + x) for y in range(height) for x in range(width))
    for height in (1, 2)
    for width in (1, 2)
    for row in range(6 - height)
    for column in range(5 - width)
}


def moves(state: State) -> Iterator[State]:
    taken = frozenset().union(*(CELLS[block] for block in state))
    for block in state:
        others, seen, pending = taken - CELLS[block], {block}, [block]
        while pending:
            height, width, row, column = pending.pop()
            for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                moved = (height, width, row + down, column + right)
                if moved in CELLS and moved not in seen and others.isdisjoint(CELLS[moved]):
                    seen.add(moved)
                    pending.append(moved)
                    yield state - {block} | {moved}


def main() -> None:
    seen, pending, arcs = {START}, deque([START]), 0
    while pending:
        for after in moves(pending.popleft()):
            arcs += 1
            if after not in seen:
                seen.add(after)
                pending.append(after)
    print(json.dumps({"size.vertices": len(seen), "size.edges": arcs // 2}))


if __name__ == "__main__":
    main()
