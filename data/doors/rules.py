"""Keys and doors, as rules for `alcuin --rules`. Walk from @ to E. Each door, D, uses up one key, k."""

import json
import sys
from typing import Any, TypedDict

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class State(TypedDict):
    at: list[int]
    # The keys taken and doors opened. Sorted, so that the order of taking them makes no new state.
    cleared: list[list[int]]


def start(rows: list[str]) -> State:
    row = next(number for number, text in enumerate(rows) if "@" in text)
    return {"at": [row, rows[row].index("@")], "cleared": []}


def picture(rows: list[str], state: State) -> str:
    cells = [list(text.replace("@", ".")) for text in rows]
    for row, column in state["cleared"]:
        cells[row][column] = "."
    cells[state["at"][0]][state["at"][1]] = "@"
    return "\n".join("".join(row) for row in cells)


def expand(rows: list[str], state: State) -> dict[str, Any]:
    (row, column), cleared = state["at"], state["cleared"]
    keys = sum(1 if rows[y][x] == "k" else -1 for y, x in cleared)
    moves = []
    for name, (down, right) in STEPS.items():
        to = [row + down, column + right]
        symbol = "." if to in cleared else rows[to[0]][to[1]]
        if symbol != "#" and (symbol != "D" or keys > 0):
            moves.append([name, {"at": to, "cleared": sorted([*cleared, to]) if symbol in "kD" else cleared}])
    return {"goal": rows[row][column] == "E", "moves": moves, "picture": picture(rows, state)}


def serve() -> None:
    rows: list[str] = []
    for line in sys.stdin:
        request = json.loads(line)
        if "start" in request:
            rows = request["start"]["text"].split()
            reply: Any = {"state": start(rows)}
        else:
            reply = [expand(rows, state) for state in request["expand"]]
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve()
