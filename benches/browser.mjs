// The built playground in Chromium.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { launch } from "../tests/browser/driver.mjs";
import { Page } from "../tests/browser/page.mjs";
import { serve } from "../tooling/serve.mjs";
import { root } from "../tooling/shell.mjs";
import { lattice, random } from "./inputs.mjs";
import { median } from "./measure.mjs";
import { against, figure, heading, row } from "./table.mjs";

/** @param {(page: Page, playground: string) => Promise<void>} use */
async function withBrowser(use) {
  const [site, driver] = [await serve(join(root, "dist/site")), await launch()];
  try {
    await driver.manage().setTimeouts({ script: 600_000 });
    await use(new Page(driver), site.url);
  } finally {
    await driver.quit();
    site.close();
  }
}

/**
 * Runs in the page: shows an input in the playground, and gives the styles of its textarea.
 * @param {import("./inputs.mjs").Input} input
 */
async function showInPlayground({ text, options }) {
  const element = document.querySelector("tile-glass");
  element.setAttribute("puzzle", options.puzzle);
  element.value = text;
  await new Promise((resolve) => element.addEventListener("result", resolve));
  window.area = element.shadowRoot.querySelector(".editor textarea");
  const { fontFamily, fontSize, lineHeight, width, height } = getComputedStyle(area);
  return { fontFamily, fontSize, lineHeight, width, height };
}

/** Runs in the page. @param {string} value @param {Record<string, string>} style */
function showBare(value, style) {
  window.area = Object.assign(document.createElement("textarea"), { value, wrap: "off", spellcheck: false });
  Object.assign(area.style, style);
  document.body.append(area);
}

/** Runs in the page. A message posted from a frame's callback arrives once that frame is painted. */
function timeKeys() {
  window.times = [];
  area.focus();
  area.setSelectionRange(10, 10);
  area.scrollTo(0, 0);
  area.addEventListener("keydown", () => {
    const [start, channel] = [performance.now(), new MessageChannel()];
    channel.port1.onmessage = () => times.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  });
}

/** Types and deletes a dash, at a quick typist's pace. @param {Page} page @returns {Promise<number[]>} */
async function type(page) {
  await page.run(timeKeys);
  await sleep(500);
  const actions = page.driver.actions();
  for (let i = 0; i < 12; i++) actions.sendKeys("-").pause(80).sendKeys(Key.BACK_SPACE).pause(80);
  await actions.perform();
  return (await page.run(() => times)).slice(4);
}

export function typing() {
  return withBrowser(async (page, playground) => {
    const version = (await page.driver.getCapabilities()).getBrowserVersion().split(".")[0];
    const columns = ["text", "playground, ms", "bare textarea, ms", "difference", "target"];
    heading(`Key press to painted frame, in Chromium ${version}`, columns);
    for (const [name, make] of Object.entries({ "random tiles": random, "a lattice of boxes": lattice })) {
      for (const [side, target] of /** @type {const} */ ([
        [50, 5],
        [200, 8],
        [500, 16],
      ])) {
        const [input, whole, bare] = [make(side), [], []];
        for (let round = 0; round < 3; round++) {
          await page.visit(playground);
          const style = await page.run(showInPlayground, input);
          whole.push(...(await type(page)));
          await page.visit("about:blank");
          await page.run(showBare, input.text, style);
          bare.push(...(await type(page)));
        }
        const [own, floor] = [median(whole), median(bare)];
        row(`${side} × ${side}, ${name}`, figure(own), figure(floor), against(own - floor, target), `${target}`);
      }
    }
  });
}

/** Runs before the page's own scripts: finds the wasm memory, and makes frames come without waiting. */
function instrument() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    /** @param {unknown[]} args */
    constructor(...args) {
      super(...args);
      window.memory = this.exports.memory;
    }
  };
  const frames = [undefined];
  window.requestAnimationFrame = (callback) => {
    const id = frames.push(callback) - 1;
    scheduler.postTask(() => {
      frames[id]?.(performance.now());
      frames[id] = undefined;
    });
    return id;
  };
  window.cancelAnimationFrame = (id) => delete frames[id];
}

/** Runs in the page: overtypes cells of the text, and ends with the text as it began. @param {number} count */
async function edit(count) {
  const original = area.value;
  const solved = () => new Promise((resolve) => document.addEventListener("result", resolve, { once: true }));
  const cells = [...original.matchAll(/./g)].map((match) => match.index);
  for (let i = 1; i <= count; i++) {
    const at = cells[(i * 7919) % cells.length];
    if (i === count) area.value = original;
    else area.setRangeText(area.value[at] === original[at] ? "D" : original[at], at, at + 1);
    area.dispatchEvent(new InputEvent("input", { inputType: "insertText" }));
    await solved();
  }
}

/** Runs in the page: adds figures ten at a time, and removes each once it is solved. @param {number} count */
async function addAndRemove(count) {
  async function once() {
    const element = Object.assign(document.createElement("tile-glass"), { textContent: "AB-BA\n-----\nC-ABC" });
    Object.assign(element.style, { position: "fixed", top: 0, left: 0, width: "600px" });
    document.body.append(element);
    await new Promise((resolve) => element.addEventListener("result", resolve));
    element.remove();
  }
  for (let added = 0; added < count; added += 10) await Promise.all(Array.from({ length: 10 }, once));
}

export function leaks() {
  return withBrowser(async (page, playground) => {
    /** @param {string} command */
    const devTools = (command, parameters = {}) => page.driver.sendAndGetDevToolsCommand(command, parameters);
    await devTools("Page.addScriptToEvaluateOnNewDocument", { source: `(${instrument})()` });
    await page.visit(playground);
    await page.run(showInPlayground, random(20));
    heading("Memory over time, in Chromium (target: flat)", ["after", "wasm memory, kB", "DOM nodes, attached or not"]);
    for (const [name, script, count] of /** @type {const} */ ([
      ["100 edits", edit, 100],
      ["10,000 more edits", edit, 10_000],
      ["adding and removing 10 figures", addAndRemove, 10],
      ["adding and removing 1,000 more", addAndRemove, 1000],
    ])) {
      await page.run(script, count);
      await sleep(1000);
      await devTools("HeapProfiler.collectGarbage");
      await devTools("HeapProfiler.collectGarbage");
      const bytes = await page.run(() => memory.buffer.byteLength);
      row(name, figure(bytes / 1000, 0), figure((await devTools("Memory.getDOMCounters")).nodes, 0));
    }
  });
}
