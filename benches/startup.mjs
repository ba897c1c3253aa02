// How soon a reader sees a figure, beside the first release.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "../tests/browser/driver.mjs";
import { cache, root, run } from "../tooling/shell.mjs";
import { median } from "./measure.mjs";
import { against, figure, heading, row } from "./table.mjs";

const RELEASE = "c7dd0d7";
const ROUNDS = 15;

/** Megabits a second, milliseconds of latency, and the most that this build may take of the release's time. */
const VISITS = [
  { name: "4G", megabits: 9, latency: 60, isCached: false, target: 1 },
  { name: "slow 4G", megabits: 1.6, latency: 150, isCached: false, target: 1.1 },
  { name: "from cache", megabits: 9, latency: 60, isCached: true, target: 1 },
];

const ARTICLE = `<!doctype html><link rel="icon" href="data:,">
<script>window.shown = new Promise((resolve) => addEventListener("result", () => resolve(performance.now())))</script>
<script src="embed.js" defer></script>
<tile-glass><pre>AB-BA\n-----\nC-ABC</pre></tile-glass>`;

/** Builds the release from this repository's history, once, in the user's cache. */
function buildRelease() {
  const folder = join(cache, `release-${RELEASE}`);
  if (existsSync(join(folder, "dist/embed.js"))) return folder;
  console.error(`Building ${RELEASE} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  run("git", ["clone", "--quiet", "--no-checkout", root, folder]);
  run("git", ["-C", folder, "checkout", "--quiet", "--detach", RELEASE]);
  run(process.execPath, [join(folder, "tooling/build.mjs")], { TILEGLASS_DEBUG: "", CARGO_TARGET_DIR: "" });
  for (const name of ["target", "node_modules"]) rmSync(join(folder, name), { recursive: true });
  return folder;
}

/**
 * Serves the article and a checkout's script as a static host does: gzipped, and to be cached.
 * @param {string} checkout
 */
async function host(checkout) {
  const script = gzipSync(readFileSync(join(checkout, "dist/embed.js")));
  const headers = { "content-type": "text/javascript", "content-encoding": "gzip", "cache-control": "max-age=3600" };
  const server = createServer(({ url }, response) => {
    if (url === "/embed.js") response.writeHead(200, headers).end(script);
    else response.writeHead(200, { "content-type": "text/html" }).end(ARTICLE);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/**
 * Milliseconds from navigation to the first `result`. Each visit has a new tab, and so a new process
 * that remembers no compiled code.
 * @param {import("selenium-webdriver/chrome.js").Driver} driver
 * @param {string} url
 * @param {(typeof VISITS)[number]} visit
 * @returns {Promise<number>}
 */
async function timeVisit(driver, url, { megabits, latency, isCached }) {
  const home = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  const speed = (megabits * 1e6) / 8;
  const network = { offline: false, latency, downloadThroughput: speed, uploadThroughput: speed };
  await driver.sendDevToolsCommand("Network.enable", {});
  await driver.sendDevToolsCommand("Network.setCacheDisabled", { cacheDisabled: !isCached });
  await driver.sendDevToolsCommand("Network.emulateNetworkConditions", network);
  await driver.sendDevToolsCommand("Emulation.setCPUThrottlingRate", { rate: 4 });
  await driver.get(url);
  const time = await driver.executeScript("return shown");
  await driver.close();
  await driver.switchTo().window(home);
  return time;
}

/** The median, and the middle half. @param {number[]} times */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [low, high] = [0.25, 0.75].map((part) => figure(sorted[Math.floor(part * sorted.length)], 0));
  return `${figure(median(times), 0)} (${low} to ${high})`;
}

export async function startup() {
  const hosts = await Promise.all([buildRelease(), root].map(host));
  const driver = await launch();
  try {
    heading("Navigation to the first figure, in Chromium", ["visit", `${RELEASE}, ms`, "now, ms", "ratio", "target"]);
    for (const visit of VISITS) {
      const times = hosts.map(() => /** @type {number[]} */ ([]));
      // The builds take turns. The first round warms the browser, and fills its cache.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [i, { url }] of hosts.entries()) times[i].push(await timeVisit(driver, url, visit));
      }
      const [before, now] = times.map((all) => all.slice(1));
      row(
        visit.name,
        spread(before),
        spread(now),
        against(median(now) / median(before), visit.target, 2),
        `${visit.target}`,
      );
    }
  } finally {
    await driver.quit();
    for (const { close } of hosts) close();
  }
}
