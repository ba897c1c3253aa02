// The public module as a program sees it. The rules themselves are tested in Rust.
import { deepStrictEqual, doesNotMatch, equal, match, throws } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as tileglass from "../../dist/index.js";

const { analyze, breakPieces, countDistinct, init } = tileglass;
const [TILES, PIECES] = [{ puzzle: "tiles" }, { puzzle: "pieces" }];
await Promise.all([init(), init()]);

test("it exports the public names and no others", () => {
  deepStrictEqual(Object.keys(tileglass), "analyze breakPieces countDistinct decodeLink encodeLink init".split(" "));
});

test("importing has no side effect, and solving before init says what to do", () => {
  const script = `
    const names = () => Reflect.ownKeys(globalThis).map(String);
    const [before, used] = [names(), []];
    const spy = (target) => new Proxy(target, { get: (_, name) => (used.push(name), target[name]) });
    globalThis.WebAssembly = spy(WebAssembly);
    const { countDistinct } = await import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url))});
    await new Promise(setImmediate);
    const added = names().filter((name) => !before.includes(name));
    try { countDistinct(["A"]); } catch ({ message }) { console.log(JSON.stringify({ added, used, message })); }`;
  const { message, ...effects } = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  deepStrictEqual(effects, { added: [], used: [] });
  match(message, /await init\(\)/);
});

test("the two problems as posed", () => {
  equal(countDistinct(["B-A-A-", "AB--BA", "-A-A-B", "A-AB--", "--B---"]), 3);
  equal(countDistinct([]), 0);
  for (const ending of ["\n", "\r\n", "\r"]) {
    const diagram = `\uFEFF${["+-+--+", "| |  |", "+-+--+"].join(ending)}`;
    deepStrictEqual(breakPieces(diagram), ["+-+\n| |\n+-+", "+--+\n|  |\n+--+"]);
  }
  deepStrictEqual(breakPieces("+-+"), []);
});

test("bad input has a code, a line and a column, and the module works afterwards", () => {
  const cases = [
    [() => countDistinct(["AB", "Ab"]), 2, 2, /“b”.*analyze/],
    [() => countDistinct(["AB", "A"]), 2, 2, /one length/],
    [() => countDistinct(["AB", 7]), 2, 1, /array of strings/],
    [() => countDistinct("AB"), 1, 1, /array of strings/],
    [() => countDistinct(new Array(2)), 1, 1, /array of strings/],
    [() => breakPieces("+-+\r\n| x\r\n+-+"), 2, 3, /“x”.*analyze/],
    [() => breakPieces(undefined), 1, 1, /string/],
    [() => analyze(["A"], TILES), 1, 1, /string/],
    [() => analyze("AA\nA😀", { ...TILES, read: "strict" }), 2, 2, /😀/],
  ];
  for (const [call, line, column, message] of cases) {
    throws(call, { code: "invalid-input", line, column, message });
    equal(countDistinct(["AB-BA"]), 1);
  }
});

test("a bad option is refused with the right ones", () => {
  const cases = [
    [undefined, /“tiles”, “pieces”/],
    [{ puzzle: "tile" }, /“tiles”, “pieces”, not “tile”/],
    [{ ...TILES, symmetry: "flip" }, /“translate”, “rotate”, “reflect”/],
    [{ ...TILES, join: "colour" }, /“any”, “color”/],
    [{ ...TILES, neighbors: "8" }, /4 or 8/],
    [{ ...TILES, ignoreColors: 1 }, /true or false/],
    [{ ...TILES, empty: "." }, /array of strings/],
    [{ ...TILES, separator: 0 }, /a string/],
    [{ ...TILES, read: "raw" }, /“auto”, “plain”, “strict”/],
    [{ ...PIECES, pitch: [0, 1] }, /\[columns, rows\]/],
    [{ ...TILES, neighbours: 8 }, /no option “neighbours”.*neighbors/],
  ];
  for (const [options, message] of cases) throws(() => analyze("A", options), { code: "bad-option", message });
  equal(analyze("A-A", { ...TILES, pitch: [4, 2], symmetry: undefined }).count, 2);
});

test("each option reaches the engine", () => {
  const counts = (text, options) => (({ count, distinct }) => [count, distinct])(analyze(text, options));
  const cases = [
    ["AB-BA", { symmetry: "translate" }, [2, 1], [2, 2]],
    ["AB", { join: "color" }, [1, 1], [2, 2]],
    ["A-\n-A", { neighbors: 8 }, [2, 1], [1, 1]],
    ["A-B", { ignoreColors: true }, [2, 2], [2, 1]],
    ["XOX", { empty: ["O"] }, [1, 1], [2, 1]],
    ["A/-/A", { separator: "/" }, undefined, [2, 1]],
    ["a-A", { read: "plain" }, [2, 1], [2, 2]],
  ];
  for (const [text, option, without, given] of cases) {
    if (without) deepStrictEqual(counts(text, TILES), without);
    deepStrictEqual(counts(text, { ...TILES, ...option }), given);
  }
  const dominoes = "+-------+---+\n|       |   |\n+-------+   |\n        |   |\n        +---+";
  deepStrictEqual(counts(dominoes, { ...PIECES, symmetry: "rotate" }), [2, 2]);
  deepStrictEqual(counts(dominoes, { ...PIECES, symmetry: "rotate", pitch: [4, 2] }), [2, 1]);
});

test("a region has its text, place and measures", () => {
  const analysis = analyze("C----\n--AAA\n--A-B\n--AAA", TILES);
  const ring = { class: 1, text: "AAA\nA-B\nAAA", line: 2, column: 3, area: 8, perimeter: 16, sides: 8, holes: 1 };
  deepStrictEqual(analysis.region(1), ring);
  for (const index of [2, -1, 0.5, "0", undefined, 2 ** 32]) {
    throws(() => analysis.region(index), { code: "bad-option", message: /from 0 to 1/ });
    throws(() => analysis.compare(0, index), { code: "bad-option" });
  }
});

test("compare names the relation, whatever the symmetry", () => {
  const analysis = analyze("AB-AB-CA-BA-AB-A\nC--C---B--C-D---", TILES);
  const verdicts = [1, 2, 3, 4, 5].map((other) => analysis.compare(0, other));
  deepStrictEqual(
    verdicts.map(({ relation, same }) => `${relation} ${same}`),
    ["identical true", "rotated true", "mirrored false", "recolored false", "different false"],
  );
  deepStrictEqual(verdicts[1].move, { flip: false, turns: 1 });
  equal(verdicts[3].differences.length, 1);
});

test("notes count columns in code points, and offsets in UTF-16 of the text as given", () => {
  const text = "\uFEFF  +------+\r\n  | 😀😀 |\r\n𝒳 +--- --+";
  const { count, notes } = analyze(text, PIECES);
  const [{ line, column, start, fix }] = notes.filter(({ severity }) => severity === "warning");
  deepStrictEqual([count, line, column, start], [0, 3, 7, text.indexOf("- -") + 1]);
  const mended = fix.reduceRight((out, edit) => out.slice(0, edit.start) + edit.text + out.slice(edit.end), text);
  equal(mended, text.replace("- -", "---"));
  equal(analyze(mended, PIECES).count, 1);
});

test("a note's options overrule its guess", () => {
  const text = "🟥⬜🟥";
  const { count, notes } = analyze(text, TILES);
  deepStrictEqual([count, text.slice(notes[0].start, notes[0].end)], [2, "⬜"]);
  equal(analyze(text, { ...TILES, ...notes[0].options }).count, 1);
});

test("toSvg is accessible, needs nothing else, and keeps text as text", () => {
  const svg = analyze("+-------+\n| <a>&b |\n+-------+", PIECES).toSvg();
  match(
    svg,
    /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" role="img" aria-label="1 piece[^>]*><title>1 piece.*<\/svg>$/s,
  );
  doesNotMatch(svg, /<style|<a>|&b|href|url\(| (id|class)=/);
  match(svg, />&#60;<.*>&#38;</);
});

test("free may be repeated, and touches no other analysis", () => {
  const [freed, kept] = [analyze("A", TILES), analyze("B", TILES)];
  freed.free();
  freed.free();
  throws(() => freed.region(0), /freed/);
  deepStrictEqual([freed.count, kept.region(0).text], [1, "B"]);
});
