// What the engine is measured against.
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cache, run } from "../tooling/shell.mjs";

const OPENCV = "@techstark/opencv-js";
export const OPENCV_VERSION = "4.5.2";

/**
 * Installs OpenCV.js outside the project. Gives a function that prepares a grid for labelling.
 * @returns {Promise<(text: string, filled: RegExp) => () => number>}
 */
export async function openCv() {
  const folder = join(cache, `opencv-js-${OPENCV_VERSION}`);
  const main = join(folder, "node_modules", OPENCV);
  if (!existsSync(main)) {
    mkdirSync(folder, { recursive: true });
    const quietly = ["--ignore-scripts", "--no-audit", "--no-fund"];
    run("npm", ["install", "--prefix", folder, ...quietly, `${OPENCV}@${OPENCV_VERSION}`]);
  }
  const cv = createRequire(import.meta.url)(main);
  // Its handlers would print its whole source on any error of ours.
  process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");
  await new Promise((resolve) => {
    cv.onRuntimeInitialized = resolve;
  });
  return (text, filled) => {
    const rows = text.split("\n");
    const [image, labels] = [new cv.Mat(rows.length, rows[0].length, cv.CV_8U), new cv.Mat()];
    image.data.set(Uint8Array.from(rows.join(""), (cell) => Number(filled.test(cell))));
    // Label 0 is the background.
    return () => cv.connectedComponents(image, labels, 4, cv.CV_32S) - 1;
  };
}

/** @typedef {[x: number, y: number, color: string]} Cell */

/**
 * Either puzzle as one would first write it: flood fill, then a set of sorted cell lists.
 * @param {import("./inputs.mjs").Input} input
 */
export function solvePlainly({ text, options }) {
  const rows = text.split("\n");
  const [width, height] = [rows[0].length, rows.length];
  /** @type {Cell[][]} */
  let regions;
  if (options.puzzle === "tiles") {
    regions = flood(
      width,
      height,
      (x, y) => (rows[y][x] === "-" ? undefined : rows[y][x]),
      () => true,
    );
  } else {
    /** @param {number} x @param {number} y @param {string} wall */
    const is = (x, y, wall) => rows[y]?.[x] === "+" || rows[y]?.[x] === wall;
    /** @type {Passage} */
    const isOpen = (x, y, across) =>
      !(across ? is(x, y - 1, "|") && is(x, y, "|") : is(x - 1, y, "-") && is(x, y, "-"));
    regions = flood(width + 1, height + 1, () => "", isOpen).slice(1);
  }
  const turns = options.puzzle === "tiles" ? 4 : 1;
  return { count: regions.length, distinct: new Set(regions.map((cells) => key(cells, turns))).size };
}

/** @typedef {(x: number, y: number, across: boolean) => boolean} Passage From a cell to the next, right or down. */

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string | undefined} colorAt
 * @param {Passage} isOpen
 */
function flood(width, height, colorAt, isOpen) {
  const seen = new Uint8Array(width * height);
  const regions = [];
  for (let start = 0; start < seen.length; start++) {
    /** @type {Cell[]} */
    const cells = [];
    /** @param {number} x @param {number} y */
    const visit = (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height || seen[y * width + x]) return;
      seen[y * width + x] = 1;
      const color = colorAt(x, y);
      if (color !== undefined) cells.push([x, y, color]);
    };
    visit(start % width, Math.floor(start / width));
    for (const [x, y] of cells) {
      if (isOpen(x, y, true)) visit(x + 1, y);
      if (isOpen(x, y, false)) visit(x, y + 1);
      if (isOpen(x - 1, y, true)) visit(x - 1, y);
      if (isOpen(x, y - 1, false)) visit(x, y - 1);
    }
    if (cells.length > 0) regions.push(cells);
  }
  return regions;
}

/** @param {Cell[]} cells @param {number} turns */
function key(cells, turns) {
  const forms = [];
  for (let turn = 0; turn < turns; turn++) {
    cells = cells.map(([x, y, color]) => /** @type {Cell} */ ([-y, x, color]));
    cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const [left, top] = cells[0];
    forms.push(cells.map(([x, y, color]) => `${x - left},${y - top}${color}`).join(" "));
  }
  return forms.sort()[0];
}
