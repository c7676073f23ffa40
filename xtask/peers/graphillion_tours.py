"""The number of Hamiltonian cycles: graphillion_tours.py FILE"""

import json
import sys
from pathlib import Path

from graphillion import GraphSet


def main() -> None:
    rows = (line.split() for line in Path(sys.argv[1]).read_text().splitlines())
    GraphSet.set_universe([(int(a), int(b)) for a, b in rows])
    print(json.dumps({"count": str(GraphSet.cycles(is_hamilton=True).len())}))


if __name__ == "__main__":
    main()
