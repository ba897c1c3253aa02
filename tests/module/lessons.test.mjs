// Each number in a lesson is a <data> element that names a figure and a fact about it.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyze, init } from "../../dist/index.js";

await init();

const FACTS = {
  count: (analysis) => analysis.count,
  distinct: (analysis) => analysis.distinct,
  holes: (analysis, number) => analysis.region(number - 1).holes,
  corners: (analysis, number) => analysis.region(number - 1).text.match(/\+/g).length,
};

/** For each lesson's last exercise, a text that meets its goal. */
const SOLUTIONS = {
  tiles: "---------\nAB---BB--\n-B---A---\n-------BB\n-------A-",
  pieces: "+-----+-----+\n|     |     |\n+-----+-----+\n|     |     |\n+-----+-----+",
};

for (const puzzle of ["tiles", "pieces"]) {
  const html = readFileSync(new URL(`../../www/lessons/${puzzle}.html`, import.meta.url), "utf8");
  const figures = new Map();
  for (const [, tag, text] of html.matchAll(/<tile-glass ([^>]*)><pre>\n(.*?)\n<\/pre>/gs)) {
    const attributes = Object.fromEntries([...tag.matchAll(/([\w-]+)="(.*?)"/g)].map((match) => match.slice(1)));
    figures.set(attributes.id, { ...attributes, text });
  }

  test(`each number in the ${puzzle} lesson is the engine's`, () => {
    const claims = [...html.matchAll(/<data value="(.*?)">(\d+)<\/data>/g)];
    ok(claims.length >= 5);
    for (const [, claim, stated] of claims) {
      const [id, fact, extra = ""] = claim.split(" ");
      const rules = extra.includes("=") ? Object.fromEntries([extra.split("=")]) : {};
      strictEqual(FACTS[fact](analyze(figures.get(id).text, { puzzle, ...rules }), extra), Number(stated), claim);
    }
  });

  test(`the ${puzzle} lesson states no number outside a <data>`, () => {
    const prose = html.replace(/<data value.*?<\/data>|<[^>]*>/gs, "");
    strictEqual(prose.match(/\d+|\b(two|three|four|five|six|seven|eight|nine|ten)\b/gi), null);
  });

  test(`the ${puzzle} lesson's goal is not met at the start, and can be`, () => {
    const figure = figures.get("build");
    const meets = (text) => {
      const { count, distinct } = analyze(text, { puzzle });
      return count === Number(figure["goal-count"]) && distinct === Number(figure["goal-distinct"] ?? distinct);
    };
    const changes = [...SOLUTIONS[puzzle]].filter((char, i) => char !== figure.text[i]).length;
    deepStrictEqual([meets(figure.text), meets(SOLUTIONS[puzzle])], [false, true]);
    ok(changes <= Number(figure["goal-changes"]));
  });
}
