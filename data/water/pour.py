"""Water sort, as rules for `alcuin --rules`. Pour until each colour has a tube to itself.

A pour moves the top colour of a tube, as much as fits, onto the same colour or into an empty tube. A level is a line:
a title, a colon, and the tubes, each from the bottom up, with a letter for each measure and - for an empty tube.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import Any

CAPACITY = 4

Tubes = list[str]


def start(text: str) -> dict[str, Any]:
    lines = [line for line in text.lstrip("\ufeff").splitlines() if line.strip() and not line.startswith("#")]
    if len(lines) != 1:
        return {"levels": [{"title": line.rpartition(":")[0].strip(), "text": line} for line in lines]}
    title, _, drawn = lines[0].rpartition(":")
    tubes = [tube.strip("-") for tube in drawn.split()]
    if not tubes:
        return {"error": "there is no tube"}
    for tube in tubes:
        if len(tube) > CAPACITY:
            return {"error": f"the tube {tube} holds more than {CAPACITY} measures"}
    for colour, measures in Counter("".join(tubes)).items():
        if measures != CAPACITY:
            return {"error": f"a colour needs {CAPACITY} measures, and {colour} has {measures}"}
    return {"state": tubes, "title": title.strip()}


def pours(tubes: Tubes) -> Iterator[tuple[str, Tubes]]:
    for (source, giving), (target, taking) in permutations(enumerate(tubes), 2):
        if giving and len(taking) < CAPACITY and (not taking or taking[-1] == giving[-1]):
            amount = min(len(giving) - len(giving.rstrip(giving[-1])), CAPACITY - len(taking))
            after = list(tubes)
            after[source] = giving[:-amount]
            after[target] = taking + giving[-amount:]
            yield f"{source + 1} into {target + 1}", after


def estimate(tubes: Tubes) -> int:
    """A pour can uncover one colour, or empty one tube whose colour is also at the bottom of another, but not both."""
    covered = sum(below != above for tube in tubes for below, above in pairwise(tube))
    bottoms = [tube[0] for tube in tubes if tube]
    return covered + len(bottoms) - len(set(bottoms))


def picture(tubes: Tubes) -> str:
    rows = zip(*(tube.ljust(CAPACITY, ".") for tube in tubes), strict=True)
    return "\n".join("#".join(row) for row in reversed(list(rows)))


def expand(tubes: Tubes) -> dict[str, Any]:
    left = estimate(tubes)
    # The order of the tubes makes no difference to how soon they can be sorted.
    key = sorted(tubes)
    return {"goal": left == 0, "moves": list(pours(tubes)), "estimate": left, "key": key, "picture": picture(tubes)}


def serve() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if "start" not in request:
            reply: Any = [expand(tubes) for tubes in request["expand"]]
        elif request["start"] is None:
            reply = {"error": "give a file of levels, such as levels.txt"}
        else:
            reply = start(request["start"]["text"])
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve()
