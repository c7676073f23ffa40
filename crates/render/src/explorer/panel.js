// The panel beside the graph: the board, the moves, highlights and search. Names are only ever set as text.
/* global View, arcsFrom, element, moveName, puzzle, verdictOn */

const MOST_MOVES = 200;
const MOST_MATCHES = 8;

/** The states played through, ending with the chosen one. */
const trail = [puzzle.start ?? 0];
const view = new View((vertex) => go(vertex));
const query = element("query", HTMLInputElement);
const choice = element("highlight", HTMLSelectElement);

/** @param {string} id @returns {HTMLButtonElement} */
const button = (id) => element(id, HTMLButtonElement);

/** @param {string} text @param {string} note @param {number} vertex @param {string} kind @returns {HTMLLIElement} */
function item(text, note, vertex, kind = "") {
  const [entry, control, small] = [document.createElement("li"), document.createElement("button"), document.createElement("small")];
  small.textContent = note;
  control.append(text, small);
  Object.assign(control, { className: kind, title: puzzle.names[vertex], onclick: () => go(vertex) });
  entry.append(control);
  return entry;
}

/** @param {number} vertex @returns {string} */
function distance(vertex) {
  const left = puzzle.remaining[vertex];
  if (left === null || left === undefined) return "";
  return puzzle.byCost ? `a cost of ${Number(left.toPrecision(6))}` : `${left} move${left === 1 ? "" : "s"}`;
}

/** @param {number} vertex @returns {string} */
function standing(vertex) {
  if (!puzzle.remaining.length) return "There is no goal.";
  if (puzzle.goals.includes(vertex)) return "Solved: this is a goal.";
  return distance(vertex) ? `The goal is ${distance(vertex)} away.` : "Lost: no goal can be reached from here.";
}

/** @param {number} vertex */
function go(vertex) {
  if (vertex !== trail[trail.length - 1]) trail.push(vertex);
  const moves = element("moves", HTMLOListElement);
  const hadFocus = moves.contains(document.activeElement);
  const listed = arcsFrom(vertex).slice(0, MOST_MOVES).map((arc, index) => {
    const [head, verdict] = [puzzle.heads[arc], verdictOn(vertex, arc)];
    const note = [verdict, distance(head) && `${distance(head)} left`].filter(Boolean).join(": ");
    return item(`${index + 1}. ${moveName(arc)}`, note, head, verdict);
  });
  moves.replaceChildren(...listed);
  if (hadFocus) (moves.querySelector("button") ?? button("back")).focus();
  element("board", HTMLPreElement).textContent = (puzzle.boards ?? puzzle.names)[vertex];
  element("standing", HTMLParagraphElement).textContent = standing(vertex);
  button("back").disabled = trail.length < 2;
  button("step").disabled = typeof puzzle.next[vertex] !== "number";
  view.choose(vertex);
}

function showHighlight() {
  view.highlight = puzzle.highlights[choice.selectedIndex];
  const entries = view.highlight.legend.map(({ colour, meaning, isLine }) => {
    const [entry, swatch] = [document.createElement("li"), document.createElement("span")];
    swatch.className = isLine ? "line" : "";
    swatch.style.background = colour;
    entry.append(swatch, meaning);
    return entry;
  });
  const remark = Object.assign(document.createElement("li"), { textContent: view.highlight.remark });
  element("legend", HTMLUListElement).replaceChildren(...entries, remark);
  view.redraw();
}

/** The states whose names hold the query, with an exact match first. @returns {number[]} */
function matches() {
  const wanted = query.value.trim().toLowerCase();
  const found = puzzle.names.flatMap((name, vertex) => (wanted && name.toLowerCase().includes(wanted) ? [vertex] : []));
  return found.sort((a, b) => puzzle.names[a].length - puzzle.names[b].length).slice(0, MOST_MATCHES);
}

query.oninput = () => {
  const found = matches().map((vertex) => item(puzzle.names[vertex], distance(vertex), vertex));
  element("matches", HTMLUListElement).replaceChildren(...(found.length || !query.value ? found : ["No state has such a name."]));
};
element("search", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  matches().slice(0, 1).forEach(go);
};
button("step").onclick = () => go(puzzle.heads[puzzle.firstArcs[view.chosen] + (puzzle.next[view.chosen] ?? 0)]);
button("back").onclick = () => go(trail[--trail.length - 1]);
button("restart").onclick = () => go(trail[(trail.length = 1) - 1]);
button("closer").onclick = () => view.zoom(1.5);
button("farther").onclick = () => view.zoom(1 / 1.5);
button("fit").onclick = () => view.fit();
choice.onchange = showHighlight;

document.onkeydown = (event) => {
  if (event.target === query || event.target === choice || event.ctrlKey || event.metaKey || event.altKey) return;
  const id = { n: "step", b: "back", r: "restart", "+": "closer", "=": "closer", "-": "farther", 0: "fit" }[event.key.toLowerCase()];
  const control = id ? button(id) : element("moves", HTMLOListElement).querySelectorAll("button")[Number(event.key) - 1];
  if (event.key === "/") query.focus();
  else if (control) control.click();
  else return;
  event.preventDefault();
};

element("report", HTMLPreElement).textContent = puzzle.report;
choice.append(...puzzle.highlights.map(({ name }) => new Option(name)));
showHighlight();
if (puzzle.names.length) go(trail[0]);
