// Frogs and toads change sides, as rules for `alcuin --rules "node data/frogs.mjs"`.
// Each goes only forwards, onto the free stone or over one of the others. A level is how many of each there are.
import { createInterface } from "node:readline";

/** @typedef {{ goal: boolean, moves: [string, number[]][], name: string, picture: string }} Expansion */

/**
 * A frog is 1, a toad -1, and the free stone 0.
 * @param {number[]} stones
 * @returns {Expansion}
 */
function expand(stones) {
  const free = stones.indexOf(0);
  /** @type {[string, number[]][]} */
  const moves = [];
  for (const [kind, animal] of /** @type {const} */ ([[1, "frog"], [-1, "toad"]])) {
    const steps = stones[free - kind] === kind;
    const jumps = stones[free - kind] === -kind && stones[free - 2 * kind] === kind;
    if (steps || jumps) {
      const from = free - (steps ? kind : 2 * kind);
      moves.push([`${animal} ${steps ? "steps" : "jumps"}`, stones.with(free, kind).with(from, 0)]);
    }
  }
  const name = stones.map((stone) => "T.F"[stone + 1]).join("");
  return { goal: /^T*\.F*$/.test(name), moves, name, picture: [...name].join(" ") };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if ("start" in request) {
    const count = Number(request.start?.text ?? 3);
    const state = [...Array(count).fill(1), 0, ...Array(count).fill(-1)];
    console.log(JSON.stringify({ state, title: `${count} frogs and ${count} toads` }));
  } else {
    console.log(JSON.stringify(request.expand.map(expand)));
  }
}
