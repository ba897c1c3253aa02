import { match, strictEqual, throws } from "node:assert";
import { test } from "node:test";
import { analyze, init } from "../../dist/index.js";

await init();
const analysis = analyze("AB-BA-C", { puzzle: "tiles" });

test("each part of a view changes the picture, and an empty one does not", () => {
  const views = [{}, { selection: [0] }, { highlight: [0] }, { step: 1 }, { letters: true }, { dark: true }];
  strictEqual(new Set(views.map((view) => analysis.toSvg(view))).size, views.length);
  strictEqual(analysis.toSvg({ selection: [], highlight: undefined, dark: false }), analysis.toSvg());
});

test("twins of a selected tile have dashed rings, as on the board", () => {
  match(analysis.toSvg({ selection: [0] }), /stroke-dasharray/);
});

test("a wrong view is refused by name", () => {
  for (const [view, message] of [
    [null, /must be an object/],
    [{ select: [0] }, /no “select”/],
    [{ selection: [0, 1, 2] }, /one or two/],
    [{ highlight: 1 }, /array/],
    [{ highlight: [3] }, /no region 3/],
    [{ step: -1 }, /whole number/],
    [{ dark: "yes" }, /true or false/],
  ]) {
    throws(() => analysis.toSvg(view), { code: "bad-option", message });
  }
});
