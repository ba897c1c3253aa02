// A text that holds several grids, through the module.
import { deepStrictEqual, ok, strictEqual, throws } from "node:assert";
import { test } from "node:test";
import { analyze, init } from "../../dist/index.js";

await init();
const solve = (text, options) => analyze(text, { puzzle: "tiles", ...options });
const THREE = "a = [[1,0],[0,0]]\nb = [[1,0],[0,1]]\nc = [[1,0,1],[0,1,0]]";

test("an ordinary text holds one grid", () => {
  strictEqual(solve("AB-BA", { grid: 0 }).grids, 1);
});

test("`grid` chooses among the grids, in text order", () => {
  const chosen = [0, 1, 2].map((grid) => solve(THREE, { grid }));
  deepStrictEqual(
    chosen.map(({ grids, count }) => [grids, count]),
    [
      [3, 1],
      [3, 2],
      [3, 3],
    ],
  );
  deepStrictEqual(
    chosen.map((analysis) => analysis.region(0).line),
    [1, 2, 3],
  );
});

test("a grid that does not exist is a bad option", () => {
  for (const grid of [3, -1, 0.5, "1", null, Number.NaN]) throws(() => solve(THREE, { grid }), { code: "bad-option" });
});

test("a note's options overrule its guess, and `keep` must be a list", () => {
  const text = "ab-AB";
  const guess = solve(text).notes.find(({ options }) => options?.keep);
  ok(solve(text, guess.options).notes.every(({ code }) => code !== guess.code));
  throws(() => solve(text, { keep: guess.code }), { code: "bad-option" });
});
