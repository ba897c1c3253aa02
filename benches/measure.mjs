// Clocks, and a view of wasm memory from outside the package.
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../tooling/shell.mjs";

/** @typedef {typeof import("../dist/types/api/index.js")} Module */
/** @typedef {import("./inputs.mjs").Input} Input */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds of processor time, which other programs disturb less than they do the clock. */
export function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The milliseconds of each task in each round. They take turns, so that noise falls on all alike.
 * @param {(() => unknown)[]} tasks
 */
export function laps(tasks, rounds = 21) {
  const warmUp = Math.floor(rounds / 4);
  const times = tasks.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < warmUp + rounds; round++) {
    tasks.forEach((task, i) => {
      const start = now();
      task();
      times[i].push(now() - start);
    });
  }
  return times.map((all) => all.slice(warmUp));
}

/** The median milliseconds of each task. @param {(() => unknown)[]} tasks */
export const race = (tasks, rounds = 21) => laps(tasks, rounds).map(median);

/** @param {Module} module @param {Input} input */
export function solve(module, { text, options }) {
  const analysis = module.analyze(text, options);
  analysis.free();
  return { count: analysis.count, distinct: analysis.distinct };
}

/** The module's files keep one instance between them, so a new one takes a copy of them all. */
async function importCopy() {
  const [dist, folder] = [join(root, "dist"), mkdtempSync(join(tmpdir(), "tileglass-"))];
  for (const name of readdirSync(dist).filter((name) => name.endsWith(".js"))) {
    copyFileSync(join(dist, name), join(folder, name));
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return import(pathToFileURL(join(folder, "index.js")).href).finally(() => rmSync(folder, { recursive: true }));
}

/** A new copy of the built module, and the size of its wasm memory, which never shrinks. */
export async function load() {
  /** @type {Module} */
  const module = await importCopy();
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.Instance = class extends Instance {
    /** @param {ConstructorParameters<typeof Instance>} args */
    constructor(...args) {
      super(...args);
      memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    }
  };
  await module.init();
  module.countDistinct(["A"]);
  WebAssembly.Instance = Instance;
  return { module, bytes: () => memory.buffer.byteLength };
}

/** A new instance's bytes of memory before and after it solves an input. @param {Input} input */
export async function memoryFor(input) {
  const { module, bytes } = await load();
  const idle = bytes();
  solve(module, input);
  return { idle, peak: bytes() };
}
