"""Holds real output and the puzzle files in `data` to the published schemas: `validate.py ALCUIN`, from the root."""

import json
import shlex
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

COMMANDS = """
analyze ko pegs:board=3x4 data/rooms.toml data/island.maze data/crates.xsb --count --trials 50
analyze sliding:size=2x3 chess:board=6x6 --count --budget 1000
analyze ko data/bridge-and-torch.toml --only paths.all,paths.subgraph,paths.goals,paths.labels
analyze ko --only connectivity.breadth_first_tree,connectivity.depth_first_tree
analyze ko --only placement.independent_sets,placement.dominating_sets
analyze data/connected-6.g6 ko --count-by distances.girth,symmetry.automorphisms --where size.edges>6
solve ko --all --count --trace --method dijkstra
solve pegs:board=triangle --method backtrack
solve sokoban:file=data/crates.xsb
solve sliding --from '2 1 3/4 5 6/7 8 0'
solve pegs --budget 10
tour chess:board=5x5 --count --all --colouring 1,1,2
tour chess:board=5x5 --trace --method warnsdorff
tour chess:board=4x4 --longest
tour data/rooms.csv --cheapest
tour chess:board=3x4 --judge {folder}/tour.txt
census pegs:board=triangle --symmetry --solutions
census pegs --memory 1M
compare ko hanoi
check data/klotski.toml data/crates.xsb --expect play.lost=0
verify {folder}/report.json
"""


def closed(schema: Any) -> Any:  # noqa: ANN401
    """The same schema, but refusing keys that it does not name, so that none is forgotten."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if isinstance(schema, dict):
        refusal = {"additionalProperties": False} if "properties" in schema else {}
        return refusal | {key: closed(value) for key, value in schema.items()}
    return schema


def validator(name: str) -> Draft202012Validator:
    schema = json.loads(Path(f"docs/schemas/{name}.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(closed(schema))


def main(alcuin: str, folder: Path) -> None:
    reports, puzzles = validator("report"), validator("puzzle")
    (folder / "tour.txt").write_text("1 4 7 10\n12 9 2 5\n3 6 11 8\n")
    (folder / "report.json").write_bytes(subprocess.check_output([alcuin, "analyze", "ko", "--json"]))
    for command in COMMANDS.strip().splitlines():
        run = subprocess.run([alcuin, *shlex.split(command.format(folder=folder)), "--json"], capture_output=True)
        assert run.stdout, f"{command}: {run.stderr.decode()}"
        for line in run.stdout.splitlines():
            reports.validate(json.loads(line))
    for path in Path("data").rglob("*.toml"):
        puzzles.validate(tomllib.loads(path.read_text()))
    assert not reports.is_valid({"format": 1, "source": {}, "paths": {"count": 8}})
    assert not puzzles.is_valid({"puzzle": "hanoi", "disks": 3})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
