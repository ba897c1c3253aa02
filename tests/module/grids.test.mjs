// Several grids in one text, and guesses that are overruled one at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, init } from "../../dist/index.js";

await init();
const tiles = { puzzle: "tiles" };
const noteOf = (analysis, code) => analysis.notes.find((note) => note.code === code);

test("the option grid picks one of a text's grids", () => {
  const text = "2\n1 3\n101\n2 2\n11\n01";
  const [first, second] = [analyze(text, tiles), analyze(text, { ...tiles, grid: 1 })];
  assert.deepEqual([first.grids, first.count, second.grids, second.count], [2, 2, 2, 1]);
  assert.match(noteOf(second, "several-grids").message, /^Grid 2 of 2/);
  for (const grid of [2, -1, 0.5, "1"]) assert.throws(() => analyze(text, { ...tiles, grid }), { code: "bad-option" });
});

test("a note's options hold the whole list of guesses not to make", () => {
  const text = "```\nMap:\na-A\n```";
  const once = { ...tiles, ...noteOf(analyze(text, tiles), "caption").options };
  const twice = { ...once, ...noteOf(analyze(text, once), "letter-case").options };
  assert.deepEqual(twice, { ...tiles, keep: ["caption", "letter-case"] });
  assert.equal(analyze(text, twice).region(0).text, "Map:\na-A-");
  assert.throws(() => analyze(text, { ...tiles, keep: "caption" }), { code: "bad-option" });
});

test("the other puzzle is offered by its option", () => {
  assert.deepEqual(noteOf(analyze('"+-+\\n| |\\n+-+"', tiles), "other-puzzle").options, { puzzle: "pieces" });
  assert.deepEqual(noteOf(analyze("[[1,0],[0,1]]", { puzzle: "pieces" }), "other-puzzle").options, tiles);
});
