// The built playground in Chromium.
import { ok } from "node:assert";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { launch } from "../tests/browser/driver.mjs";
import { eventually, Page } from "../tests/browser/page.mjs";
import { serve } from "../tooling/serve.mjs";
import { root } from "../tooling/shell.mjs";
import { lattice, random } from "./inputs.mjs";
import { median } from "./measure.mjs";
import { against, figure, heading, row } from "./table.mjs";

/** The side of a grid, and the milliseconds that the playground may add to a key press in it. */
const TARGETS = new Map().set(50, 5).set(200, 8).set(500, 16);

/** @param {(page: Page, playground: string) => Promise<void>} use */
async function withBrowser(use) {
  const [site, driver] = [await serve(join(root, "dist/site")), await launch()];
  try {
    await driver.manage().setTimeouts({ script: 3_600_000 });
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
  // The attribute alone would go behind the page's back, and spoil the draft that it saves at each key.
  const buttons = [...document.querySelectorAll(".toolbar button")];
  buttons.find((button) => button.textContent.toLowerCase() === options.puzzle).click();
  element.setAttribute("puzzle", options.puzzle);
  if (element.value !== text) {
    element.value = text;
    await new Promise((resolve) => element.addEventListener("result", resolve));
  }
  window.area = element.shadowRoot.querySelector(".editor textarea");
  const { fontFamily, fontSize, lineHeight, width, height } = getComputedStyle(area);
  return { fontFamily, fontSize, lineHeight, width, height };
}

/** Runs in the page. @param {string} value @param {Record<string, string>} style */
function showBare(value, style) {
  window.area = Object.assign(document.createElement("textarea"), { value, wrap: "off", spellcheck: false });
  Object.assign(area.style, style);
  document.body.replaceChildren(area);
}

/** Runs in the page. A message posted from a frame's callback arrives once that frame is painted. */
function timeKeys() {
  window.times = [];
  area.focus();
  area.setSelectionRange(10, 10);
  area.scrollTo(0, 0);
  area.onkeydown = () => {
    const [start, channel] = [performance.now(), new MessageChannel()];
    channel.port1.onmessage = () => times.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  };
}

/** @param {Page} page @param {string} command */
const devTools = (page, command, parameters = {}) => page.driver.sendAndGetDevToolsCommand(command, parameters);

/**
 * Types and deletes a dash, at a quick typist's pace. Gives the milliseconds from each key to its
 * frame, and the processor time of the page's thread for a key, which other programs disturb less.
 * @param {Page} page
 * @returns {Promise<{ waits: number[], work: number }>}
 */
async function type(page) {
  const KEYS = 16;
  await devTools(page, "Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await devTools(page, "Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.run(timeKeys);
  await sleep(300);
  const [actions, before] = [page.driver.actions(), await busy()];
  for (let i = 0; i < KEYS; i++) actions.sendKeys(i % 2 ? Key.BACK_SPACE : "-").pause(60);
  await actions.perform();
  const work = (((await busy()) - before) * 1000) / KEYS;
  return { waits: await page.run(() => times), work };
}

export function typing() {
  return withBrowser(async (page, playground) => {
    const { driver } = page;
    const version = (await driver.getCapabilities()).getBrowserVersion().split(".")[0];
    const columns = ["text", "playground, ms", "bare textarea, ms", "difference", "target", "extra processor time, ms"];
    heading(`Key press to painted frame, in Chromium ${version}`, columns);
    await page.visit(playground);
    const wholeTab = await driver.getWindowHandle();
    await driver.switchTo().newWindow("tab");
    const bareTab = await driver.getWindowHandle();
    for (const [name, make] of Object.entries({ "random tiles": random, "a lattice of boxes": lattice })) {
      for (const [side, target] of TARGETS) {
        const [input, whole, bare] = [make(side), [], []];
        for (let round = 0; round < 3; round++) {
          await driver.switchTo().window(wholeTab);
          const style = await page.run(showInPlayground, input);
          whole.push(await type(page));
          await driver.switchTo().window(bareTab);
          await page.run(showBare, input.text, style);
          bare.push(await type(page));
        }
        const [own, floor] = [whole, bare].map((rounds) => median(rounds.flatMap(({ waits }) => waits)));
        const [more, less] = [whole, bare].map((rounds) => median(rounds.map(({ work }) => work)));
        const difference = against(own - floor, target);
        row(`${side} × ${side}, ${name}`, figure(own), figure(floor), difference, `${target}`, figure(more - less));
      }
    }
  });
}

/** Runs in the page: times each pointer event on the board, as `timeKeys` does keys. Gives the board. */
function timePointer() {
  const [board] = findAll(".board canvas");
  window.times = { pointermove: [], pointerup: [] };
  for (const type of Object.keys(times)) {
    const time = () => {
      const [start, channel] = [performance.now(), new MessageChannel()];
      channel.port1.onmessage = () => times[type].push(performance.now() - start);
      requestAnimationFrame(() => channel.port2.postMessage(0));
    };
    addEventListener(type, time, { capture: true });
  }
  return board;
}

export function drawing() {
  return withBrowser(async (page, playground) => {
    const columns = ["layout", "a pointer move, ms", "against 200 × 200", "target", "the stroke's end, ms"];
    heading("Drawing: pointer event to painted frame", columns);
    let smallest;
    for (const side of [200, 2000]) {
      await page.visit(playground);
      await page.find(".status");
      await page.run(showInPlayground, random(side));
      await page.press("Draw");
      const origin = await page.run(timePointer);
      const stroke = page.driver.actions().move({ origin, x: -100, duration: 0 }).press().pause(1000);
      for (let i = 0; i < 40; i++) stroke.move({ origin, x: 5 * i - 100, y: 2 * i, duration: 0 }).pause(40);
      await stroke.release().perform();
      await eventually(async () => ok(await page.run(() => times.pointerup.length)));
      const { pointermove, pointerup } = await page.run(() => times);
      const move = median(pointermove);
      smallest ??= move;
      row(`${side} × ${side}`, figure(move), against(move / smallest, 3), "3", figure(pointerup[0], 0));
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
    await devTools(page, "Page.addScriptToEvaluateOnNewDocument", { source: `(${instrument})()` });
    await page.visit(playground);
    await page.run(showInPlayground, random(6));
    heading("Memory over time, in Chromium (target: flat)", ["after", "wasm memory, kB", "DOM nodes, attached or not"]);
    for (const [name, script, count] of /** @type {const} */ ([
      ["100 edits", edit, 100],
      ["10,000 more edits", edit, 10_000],
      ["adding and removing 10 figures", addAndRemove, 10],
      ["adding and removing 1,000 more", addAndRemove, 1000],
    ])) {
      await page.run(script, count);
      await sleep(1000);
      await devTools(page, "HeapProfiler.collectGarbage");
      await devTools(page, "HeapProfiler.collectGarbage");
      const bytes = await page.run(() => memory.buffer.byteLength);
      row(name, figure(bytes / 1000, 0), figure((await devTools(page, "Memory.getDOMCounters")).nodes, 0));
    }
  });
}
