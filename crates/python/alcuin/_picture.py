"""Pictures."""

from typing import Any, final

from . import _native
from ._answer import Answer
from ._errors import ArgumentError, Error
from ._sources import FilePath, Source, file_path, plain


@final
class Picture:
    """A picture, from `draw`. It shows itself in a notebook."""

    __slots__ = ("_native", "_svg")

    _native: _native.Picture
    _svg: str | None

    def save(self, path: FilePath) -> None:
        """Writes it in the format that the path ends in. If that fails, a file that was there is left as it was."""
        self._native.save(file_path("`path`", path))

    def to_bytes(self, format: str) -> bytes:
        """What a file would hold: "svg", "png", "pdf", "tex" or "dot"; "gif" for a solution or a tour; or for a
        graph, "html", a page to explore it in."""
        if not isinstance(format, str) or not format.isascii():
            raise ArgumentError(f'`format` is an extension such as "svg", unlike {format!r:.200}')
        return self._native.to_bytes(format)

    def __repr__(self) -> str:
        return "<alcuin.Picture>"

    def _repr_svg_(self) -> str | None:
        if self._svg is None:
            try:
                self._svg = self.to_bytes("svg").decode()
            except Error:
                # It was made for a file of another kind.
                return None
        return self._svg


def draw(source: Source | Answer, output: FilePath | None = None, **keywords: Any) -> Picture:
    """Draws a graph, or an answer of `solve`, `tour`, `compare` or `explain`, and saves it if `output` is given.

    Keywords, beside those of a source:

        show            What to pick out, such as "solution", "cuts", "colouring", "kuratowski" or "labels", or a list.
        mark            A node, or a list of nodes and paths. A path is a list of nodes.
        layout          "own", "levels", "columns", "planar", "circle", "stress", or an engine of Graphviz.
        positions       A dict from each node to (x, y), as NetworkX's layouts give, or the path of a table.
        title, theme    The theme is "light", "dark" or "print".
        boards          Draw each vertex as its board.
        state           Draw only the board of this state, or of "start".
        within          Draw only what is at most so many moves from the start.
        shortest        Draw only the best solutions.
        over            A larger source, whose other moves are shown as forbidden.
        where           Of a file of many graphs, which makes a sheet, draw those that meet these conditions.
        animate         Have a solution or a tour move.
        fragment        Write TikZ without a document round it.
        graphviz        Have an installed Graphviz make the SVG.

    >>> import alcuin
    >>> picture = alcuin.draw("ko", show="kuratowski", title="Not planar")
    >>> picture.to_bytes("png")[:4]
    b'\\x89PNG'
    """
    over = keywords.pop("over", None)
    motif = source._native if isinstance(source, Answer) else plain(source)
    picture = Picture()
    picture._native = _native.draw(motif, None if over is None else plain(over), keywords)
    picture._svg = None
    # The library draws only when it is asked for a file, and a mistake should show at this call.
    if output is not None:
        picture.save(file_path("`output`", output))
    elif keywords.get("fragment"):
        picture.to_bytes("tex")
    else:
        picture._svg = picture.to_bytes("svg").decode()
    return picture
