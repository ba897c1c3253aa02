// The site on a bad day: a server that hangs, a script that fails, a browser that lacks something.
import { deepStrictEqual, match, ok } from "node:assert";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { filesIn, root } from "../../tooling/shell.mjs";
import { launch } from "./driver.mjs";
import { becomes, eventually, Page } from "./page.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const page = new Page(await launch());
await page.driver.manage().setTimeouts({ pageLoad: 60_000 });
after(() => page.driver.quit());

/** Serves the site at an origin of its own. A test changes `send` to make the server misbehave. */
async function startSite(t, send = (response, content) => response.end(content)) {
  const site = { asked: new Set(), send };
  const server = createServer(async ({ url }, response) => {
    const file = url.replace(/\?.*/, "").slice(1) || "index.html";
    site.asked.add(file);
    const content = await readFile(join(root, "dist/site", file)).catch(() => undefined);
    if (!content) return response.writeHead(404).end();
    site.send(response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream"), content, file);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` });
}

async function firstVisit(t) {
  const site = await startSite(t);
  await page.visit(site.url);
  await becomes(() => page.run(() => navigator.serviceWorker.controller?.state), "activated");
  return site;
}

for (const [how, send] of [
  ["never answers", () => {}],
  ["stops in the middle of a file", (response, content) => response.write(content.subarray(0, 100))],
]) {
  test(`the offline copy is used when the server ${how}`, async (t) => {
    const site = await firstVisit(t);
    site.send = send;
    await page.visit(`${site.url}#text=A-B`);
    await page.answers("2 tiles, 2 distinct");
  });
}

test("the checker is not fetched by the first visit, but is kept once used", async (t) => {
  const checker = filesIn("dist/site")
    .map((path) => path.slice("dist/site/".length))
    .filter((file) => /check|compare|pyodide/i.test(file));
  ok(checker.includes("check.html"));
  const site = await firstVisit(t);
  deepStrictEqual(
    checker.filter((file) => site.asked.has(file)),
    [],
  );

  await page.visit(`${site.url}check.html`);
  await page.find("button", "Check");
  for (const file of checker.filter((file) => site.asked.has(file))) {
    await eventually(async () => ok(await page.run(async (file) => !!(await caches.match(file)), file), file));
  }
  site.send = (response) => response.destroy();
  await page.visit(`${site.url}check.html`);
  await page.find("button", "Check");
});

const without = (name) => (response, content, file) =>
  response.end(
    file.endsWith(".html") ? String(content).replace("<head>", `<head><script>delete ${name}</script>`) : content,
  );
const withScripts =
  (send, others = (response, content) => response.end(content)) =>
  (response, content, file) =>
    (/^(page|frame)\.js$/.test(file) ? send : others)(response, content, file);
const unparsable = (response) => response.end("newer ## syntax");

for (const name of ["index.html", "frame.html"]) {
  for (const [trouble, send, message] of [
    ["cannot parse the script", withScripts(unparsable, without("Array.prototype.toSorted")), /too old.*Firefox 115/],
    ["lacks a feature", without("window.DecompressionStream"), /too old.*Firefox 115/],
    ["has no WebAssembly", without("window.WebAssembly"), /needs WebAssembly, which is turned off or missing/],
    ["gets a damaged script", withScripts(unparsable), /could not start.*reload/],
    ["gets no script", withScripts((response) => response.writeHead(503).end()), /could not start.*reload/],
  ]) {
    test(`${name} tells the truth to a browser that ${trouble}`, async (t) => {
      await page.visit(`${(await startSite(t, send)).url}${name}#text=A`);
      await eventually(async () => match((await page.texts("[role=alert],[role=status]")).join(), message));
    });
  }
}

test("a failing script that the host added does not stop the page", async (t) => {
  const add = (html) => String(html).replace("</head>", `<script src="/statistics.js" defer></script></head>`);
  const site = await startSite(t, (response, content, file) =>
    response.end(file.endsWith(".html") ? add(content) : content),
  );
  await page.visit(`${site.url}#text=A`);
  await page.answers("1 tile, 1 distinct");
  ok(site.asked.has("statistics.js"));
});
