// The data of the page. The three scripts are joined into one, in the order puzzle, view, panel.
"use strict";
/* exported arcsFrom, element, moveName, puzzle, verdictOn */

/**
 * @typedef {object} Marking
 * @property {string} name
 * @property {string} remark
 * @property {boolean} showsLabels
 * @property {{colour: string, meaning: string, isLine: boolean}[]} legend
 * @property {string} vertices A letter for each: `@` for nothing, and from `A` the places in the legend.
 * @property {string} arcs The same, or empty.
 *
 * @typedef {object} Puzzle
 * @property {boolean} directed
 * @property {[number, number]} size
 * @property {number | null} start
 * @property {number[]} goals
 * @property {string[]} names
 * @property {string[] | null} boards
 * @property {number[]} points The x and y of each vertex in turn.
 * @property {number[]} firstArcs
 * @property {number[]} heads
 * @property {number[]} labels For each arc, one more than its place in `moveNames`, or zero.
 * @property {string[]} moveNames
 * @property {(number | null)[]} remaining
 * @property {boolean} byCost
 * @property {(number | null)[]} next
 * @property {string} best
 * @property {Marking[]} highlights
 * @property {string} report
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {Puzzle} */
const puzzle = JSON.parse(element("data", HTMLScriptElement).text);

/** @param {number} vertex @returns {number[]} */
function arcsFrom(vertex) {
  const first = puzzle.firstArcs[vertex];
  return Array.from({ length: puzzle.firstArcs[vertex + 1] - first }, (_, index) => first + index);
}

/** @param {number} arc @returns {string} */
function moveName(arc) {
  return puzzle.moveNames[puzzle.labels[arc] - 1] ?? `to ${puzzle.names[puzzle.heads[arc]]}`;
}

/** @param {number} tail @param {number} arc @returns {"best" | "loses" | ""} */
function verdictOn(tail, arc) {
  if (puzzle.best[arc] === "1") return "best";
  return puzzle.remaining[tail] !== null && puzzle.remaining[puzzle.heads[arc]] === null ? "loses" : "";
}
