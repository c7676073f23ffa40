// The explorer in headless Chromium, used by clicks and keys. CHROMIUM and ALCUIN name the two programs.
/* global puzzle, view */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "explorer-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Draws a source and opens it. Any error or request for anything else fails the test. */
async function open(context, words, options = {}) {
  const file = join(folder, "page.html");
  execFileSync(resolve(process.env.ALCUIN), ["draw", ...words, "-o", file]);
  const [page, faults] = [await browser.newPage(options), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(pathToFileURL(file).href);
  return page;
}

const pointOf = (page, name) => page.evaluate((name) => view.place(puzzle.names.indexOf(name)), name);

test("a puzzle is played by its moves, its states and its best solution", async (context) => {
  const page = await open(context, ["river"]);
  assert.equal(await page.textContent("#standing"), "The goal is 7 moves away.");
  await page.click("#moves button:has-text('FG over')");
  assert.equal(await page.textContent("#board"), "WC|FG");
  assert.match(await page.textContent("#moves .best"), /F back.*5 moves left/);
  await page.mouse.click(...(await pointOf(page, "G|FWC")));
  assert.equal(await page.textContent("#standing"), "The goal is 2 moves away.");
  await page.click("#back");
  assert.equal(await page.textContent("#board"), "WC|FG");
  await page.click("#restart");
  for (let move = 0; move < 7; move++) await page.click("#step");
  assert.match(await page.textContent("#standing"), /^Solved/);
  assert.ok(await page.isDisabled("#step"));
  await page.click("summary");
  assert.match(await page.innerText("#report"), /Solvable in 7 moves/);
});

test("losing moves, highlights and search", async (context) => {
  const page = await open(context, ["pegs:board=triangle-4,hole=a2"]);
  while ((await page.locator("#moves .loses").count()) === 0) await page.click("#step");
  await page.click("#moves .loses");
  assert.match(await page.textContent("#standing"), /^Lost/);
  const plain = await page.locator("#graph").screenshot();
  await page.selectOption("#highlight", "play");
  assert.match(await page.textContent("#legend"), /can still win.*dead end/);
  assert.notDeepEqual(await page.locator("#graph").screenshot(), plain);
  await page.fill("#query", "o/.o/ooo/oo");
  await page.click("#matches button");
  assert.equal(await page.textContent("#standing"), "The goal is 8 moves away.");
});

test("keys do it all, and the page fits a phone", async (context) => {
  const page = await open(context, ["hanoi:discs=3"], { viewport: { width: 360, height: 700 }, hasTouch: true });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  for (const [key, left] of [["n", 6], ["n", 5], ["b", 6], ["r", 7], ["2", 6]]) {
    await page.keyboard.press(key);
    assert.equal(await page.textContent("#standing"), `The goal is ${left} moves away.`);
  }
  const before = await pointOf(page, "111");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  assert.equal((await pointOf(page, "111"))[0], before[0] + 60);
  await page.keyboard.press("+");
  assert.notEqual((await pointOf(page, "111"))[1], before[1]);
  await page.keyboard.press("0");
  await page.touchscreen.tap(...(await pointOf(page, "222")));
  assert.equal(await page.textContent("#standing"), "The goal is 7 moves away.");
  await page.keyboard.type("/333\n");
  assert.match(await page.textContent("#standing"), /^Solved/);
});

test("names stay text", async (context) => {
  const name = "</script><img src=x onerror=alert(1)>";
  writeFileSync(join(folder, "names.csv"), `from,to,label\n${name},b,<b>move</b>\n`);
  const page = await open(context, [join(folder, "names.csv"), "--from", name, "--to", "b"]);
  await page.fill("#query", "img");
  assert.equal(await page.textContent("#board"), name);
  assert.match(await page.textContent("#moves"), /<b>move<\/b>/);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("dragging 30,000 states never draws them anew", async (context) => {
  const page = await open(context, ["classic:name=grid,size=150x200", "--from", "0,0", "--to", "199,149"]);
  const { redraws, frames } = await page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    await nextFrame().then(nextFrame);
    const [redraw, frames] = [view.redraw, []];
    let redraws = 0;
    view.redraw = () => redraw.call(view, redraws++);
    for (let before = await nextFrame(); frames.length < 60; ) {
      view.pan(2, 1);
      view.zoom(1.01);
      const now = await nextFrame();
      frames.push(now - before);
      before = now;
    }
    return { redraws, frames: frames.sort((a, b) => a - b) };
  });
  context.diagnostic(`the median frame took ${frames[30].toFixed(1)} ms, and the slowest ${frames[59].toFixed(1)} ms`);
  assert.equal(redraws, 0);
});
