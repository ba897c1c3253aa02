// The texts that the benchmarks solve. The same size always gives the same text.
import { readFileSync } from "node:fs";

/** @typedef {{ text: string, options: import("../dist/types/api/index.js").Options }} Input */

/** @param {string} text @returns {Input} */
export const tiles = (text) => ({ text, options: { puzzle: "tiles" } });

/** @param {string} text @returns {Input} */
export const pieces = (text) => ({ text, options: { puzzle: "pieces" } });

/**
 * @param {number} side
 * @param {(x: number, y: number) => string} cell
 * @param {string} separator
 */
export function square(side, cell, separator = "") {
  const row = (/** @type {number} */ y) => Array.from({ length: side }, (_, x) => cell(x, y)).join(separator);
  return Array.from({ length: side }, (_, y) => row(y)).join("\n");
}

/**
 * Gives one random cell after another.
 * @param {number} filled The share of cells that have a colour.
 * @param {string} values Bare table, then the colours.
 */
export function dice(filled, values = "-ABC") {
  let state = 2463534242;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return () => values[next() < filled ? 1 + Math.floor(next() * (values.length - 1)) : 0];
}

/** @param {string[]} rows */
const repeating = (rows) => (/** @type {number} */ x, /** @type {number} */ y) =>
  rows[y % rows.length][x % rows[0].length];

/** @param {number} side */
export const random = (side, filled = 0.45) => tiles(square(side, dice(filled)));

/** @param {number} side */
export const lattice = (side) => pieces(square(side, repeating(["+---", "|   "])));

/** @param {number} side @param {number} x @param {number} y */
const depth = (side, x, y) => Math.min(x, y, side - 1 - x, side - 1 - y);

/** Different tiles with one fingerprint, each a row with bare table after it. @param {number} side */
function sharingAFingerprint(side) {
  const words = readFileSync(new URL("../tests/drawings/one-fingerprint.txt", import.meta.url), "utf8");
  const pairs = words.trim().split("\n\n")[1].split("\n");
  const tile = (/** @type {number} */ number) =>
    pairs.map((pair, bit) => pair.split(" ")[(number >> bit) & 1]).join("");
  const count = Math.floor((side * side) / (tile(0).length + 1));
  return tiles(Array.from({ length: count }, (_, number) => `${tile(number)}-`).join(""));
}

/** A table with a doubled bar in each of some rows. @param {number} columns @param {number} rows */
function slippedTable(columns, rows) {
  const [rule, labels] = [`${"+-----".repeat(columns)}+`, `${"| fig ".repeat(columns)}|`];
  const row = (/** @type {number} */ y) => `${rule}\n${y % 2 === 0 && y < 10 ? "|" : ""}${labels}\n`;
  return pieces(Array.from({ length: rows }, (_, y) => row(y)).join("") + rule);
}

/** @type {Record<string, (side: number) => Input>} Each has about side × side cells. */
export const FAMILIES = {
  random,
  "one solid tile": (side) => tiles(square(side, () => "A")),
  checkerboard: (side) => tiles(square(side, repeating(["A-", "-A"]))),
  "concentric rings": (side) => tiles(square(side, (x, y) => "A-"[depth(side, x, y) % 2])),
  "diagonal staircases": (side) => tiles(square(side, (x, y) => "AA--"[(x + y) % 4])),
  // Rings, each cut near its top left corner and led into the next.
  "a spiral": (side) =>
    tiles(square(side, (x, y) => "A-"[(depth(side, x, y) + Number(y === x + 1 && x < side / 2 - 1)) % 2])),
  "many large equal tiles": (side) => {
    const step = Math.floor(side / 10);
    const isBare = (/** @type {number} */ at) => at % step === 0 || at >= 10 * step;
    return tiles(square(side, (x, y) => (isBare(x) || isBare(y) ? "-" : "ABC"[((x % step) * (y % step)) % 3])));
  },
  "one long row": (side) => tiles(Array.from({ length: side * side }, dice(0.6)).join("")),
  "tiles made to share a fingerprint": sharingAFingerprint,
  "a wide table with five slips": (side) => slippedTable(Math.floor((side * side) / 6 / 21), 10),
  "a table full of labels": (side) => pieces(square(side, repeating(["+-----------", "| a-b, v1.2 "]))),
  "a huge array literal": (side) => tiles(`[[${square(side, dice(0.45, "01"), ",").replaceAll("\n", "],\n[")}]]`),
  "a diagram full of near misses": (side) => pieces(square(side, repeating(["+- -+ ", "|   | ", "+---- ", "      "]))),
};

const SIDE = 2048;
export const MAX_CELLS = SIDE * SIDE;

/** @type {Record<string, () => Input>} The shapes that need most memory, each of exactly MAX_CELLS. */
export const AT_THE_LIMIT = {
  random: () => random(SIDE),
  "one row": () => tiles("A-".repeat(MAX_CELLS / 2)),
  "one column": () => tiles("A\n-\n".repeat(MAX_CELLS / 2)),
  "one column of accented letters": () => tiles("é\n.\n".repeat(MAX_CELLS / 2)),
  "one column of walls": () => pieces("+\n".repeat(MAX_CELLS)),
  "every cell its own tile": () => ({
    text: square(SIDE, repeating(["AB", "BA"])),
    options: { puzzle: "tiles", join: "color" },
  }),
  "a million colours": () => ({
    text: square(SIDE, (x, y) => String.fromCodePoint(x % 4 ? 65 + ((x + y) % 2) : 0x10000 + (y * SIDE + x) / 4)),
    options: { puzzle: "tiles", join: "color", read: "plain" },
  }),
  CSV: () => tiles(square(SIDE, dice(0.45, "0123"), ",")),
  "an array literal": () => FAMILIES["a huge array literal"](SIDE),
  "nothing but +": () => pieces(square(SIDE, () => "+")),
  "near misses": () => FAMILIES["a diagram full of near misses"](SIDE),
};

/** @type {Record<string, () => Input>} */
export const OVER_THE_LIMIT = {
  "one cell too many": () => tiles("A".repeat(MAX_CELLS + 1)),
  "one byte too many": () => tiles("A".repeat(2 ** 24 + 1)),
  "one long line above many short ones": () => tiles(`${"A".repeat(2 ** 22)}${"\nA".repeat(2 ** 22)}`),
  "eight million lines": () => tiles("a\n".repeat(2 ** 23)),
  "tabs that expand": () => pieces(`+${"\t".repeat(2 ** 24 - 2)}+`),
  "16 MiB of CSV": () => tiles(square(2896, dice(0.45, "01"), ",")),
  "16 MiB of array literal": () => FAMILIES["a huge array literal"](2890),
  "deeply nested brackets": () => tiles(`${"[".repeat(2 ** 23 - 1)}1${"]".repeat(2 ** 23 - 1)}`),
};

/** Boxes within boxes, whose pieces' texts grow as the cube of the side. @param {number} side */
export const nestedBoxes = (side) =>
  square(side, (x, y) => {
    const [across, down] = [Math.min(x, side - 1 - x), Math.min(y, side - 1 - y)];
    return across === down ? "+" : across < down ? "|" : "-";
  });
