"""The examples in the docstrings, the manual and the notebook are run."""

import doctest
import re
from pathlib import Path

import nbclient
import nbformat
import pytest
from traitlets.config import Config

import alcuin

ROOT = Path(__file__).parents[3]


def test_the_examples_in_the_docstrings_are_true() -> None:
    failed, attempted = doctest.testmod(alcuin)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", sorted(set(alcuin.__all__) - {"Graph", "Picture", "Puzzle"}))
def test_every_function_has_an_example(name: str) -> None:
    assert ">>> " in getattr(alcuin, name).__doc__


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual_are_true(page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.filterwarnings("default")
def test_the_notebook_runs_and_shows_answers_and_pictures(tmp_path: Path) -> None:
    notebook = nbformat.read(ROOT / "docs/python.ipynb", as_version=4)  # type: ignore[no-untyped-call]
    # The kernel then opens no port.
    config = Config({"KernelManager": {"transport": "ipc", "ip": str(tmp_path / "kernel")}})
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=300, config=config)
    shown = {kind for cell in notebook.cells for output in cell.get("outputs", ()) for kind in output.get("data", ())}
    assert {"text/html", "image/svg+xml"} <= shown
