// However and wherever a page loads the script, its figures get their text and work.
import { deepStrictEqual, match, strictEqual } from "node:assert";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tooling/shell.mjs";
import { figure, startHost } from "./host.mjs";
import { becomes, eventually } from "./page.mjs";

const host = await startHost();
const fence = (text) => `<pre><code class="language-tiles">${text}\n</code></pre>`;
const values = () => host.run(() => findAll("tile-glass").map((figure) => figure.value));
const policy = (directives) => `<meta http-equiv="Content-Security-Policy" content="${directives}">`;
const BOTH = figure("AB-BA") + fence("A-B-C");

async function bothWork() {
  await host.answers("2 tiles, 1 distinct", 0);
  await host.answers("3 tiles, 3 distinct", 1);
  deepStrictEqual(await values(), ["AB-BA", "A-B-C"]);
}

for (const [name, body, head] of [
  ["in the head", BOTH, host.script],
  ["deferred", BOTH, host.script.replace(">", " defer>")],
  ["loaded twice", BOTH + host.script, host.script],
]) {
  test(`the script works ${name}`, async () => {
    await host.open(body, head);
    await bothWork();
  });
}

test("the script works when added late, and keeps a value that was set before", async () => {
  await host.open(figure("C") + fence("A-B-C"), "");
  await host.run((src) => {
    findAll("tile-glass")[0].value = "AB-BA";
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }, `${host.cdn}embed.js`);
  await bothWork();
});

test("leading spaces and blank lines survive, with or without a pre", async () => {
  const text = "\n  A\n\n\tB  \n";
  await host.open(`${figure(text)}<tile-glass>\n${text}\n  </tile-glass>${fence(text)}`);
  await becomes(values, [text, text, text]);
  deepStrictEqual(await host.run(() => findAll("textarea").map((area) => area.value)), [text, text, text]);
});

test("without JavaScript the text stays readable", async () => {
  await host.open(`<iframe sandbox src="${host.write(figure(" A-\n-B") + fence("C"))}"></iframe>`, "");
  await host.inFrame(async () => {
    const blocks = await host.driver.findElements({ css: "pre" });
    deepStrictEqual(await Promise.all(blocks.map((block) => block.getText())), [" A-\n-B", "C"]);
  });
});

const LINES = [" +-+", "", " | |"];
const lines = (wrap, between = "") => LINES.map(wrap).join(between);
const TEXT = LINES.join("\n");
const GENERATORS = {
  CommonMark: `<pre><code class="language-pieces">${TEXT}\n</code></pre>`,
  "Hugo and Zola": `<div class="highlight"><pre tabindex="0"><code data-lang="pieces">${TEXT}</code></pre></div>`,
  Jekyll: `<div class="language-pieces highlighter-rouge"><div class="highlight"><pre><code>${TEXT}\n</code></pre></div></div>`,
  Pandoc: `<pre class="pieces"><code>${TEXT}</code></pre>`,
  "cmark-gfm": `<pre lang="pieces"><code>${TEXT}\n</code></pre>`,
  Prettify: `<pre><code class="lang-pieces">${TEXT}\n</code></pre>`,
  Sphinx: `<div class="highlight-pieces"><div class="highlight"><pre><span></span>${TEXT}\n<button>Copy</button></pre></div></div>`,
  Shiki: `<div class="language-pieces"><button>Copy</button><span>pieces</span><pre><code>${lines((line) => `<span class="line">${line}</span>`, "\n")}</code></pre></div>`,
  Docusaurus: `<div class="language-pieces"><div><pre class="language-pieces"><code>${lines((line) => `<div><span>${line}</span><br></div>`)}</code></pre><button>Copy</button></div></div>`,
  "Expressive Code": `<pre data-language="pieces"><code>${lines((line) => `<div><div>${line || "\n"}</div></div>`)}</code></pre>`,
};

test("a fenced block gives way to one figure, as each generator writes it", async () => {
  const sections = Object.entries(GENERATORS).map(([name, html]) => `<section title="${name}">${html}</section>`);
  await host.open(sections.join(""));
  const describe = (section) => {
    const figures = [...section.querySelectorAll("tile-glass")];
    const shown = figures.filter((figure) => figure.offsetHeight);
    // biome-ignore lint/performance/useDomNodeTextContent: only the text that shows counts
    return [section.title, section.innerText.trim(), ...shown.map((it) => [it.getAttribute("puzzle"), it.value])];
  };
  await becomes(
    () => host.run(`() => findAll("section").map(${describe})`),
    Object.keys(GENERATORS).map((name) => [name, "", ["pieces", TEXT]]),
  );
});

test("other code is left alone", async () => {
  const others = `<pre><code class="language-js">A</code></pre><code class="language-tiles">B</code><div class="tiles"><pre>C</pre></div>`;
  await host.open(`<main>${others}</main>${fence("D")}`);
  await becomes(values, ["D"]);
  strictEqual(await host.run(() => findAll("main")[0].innerHTML), others);
});

test("a block takes attributes from its classes and its data attributes", async () => {
  await host.open(`
    <pre><code class="language-tiles symmetry=translate readonly">AB-BA</code></pre>
    <pre class="tiles" data-ignore-colors="true"><code>A-B-C</code></pre>`);
  await host.answers("2 tiles, 2 distinct", 0);
  await host.answers("3 tiles, 1 distinct", 1);
  deepStrictEqual(await host.run(() => findAll("textarea").map((area) => area.readOnly)), [true, false]);
});

test("a framework can still add, change, move and remove its blocks", async () => {
  await host.open("<main><p>Text</p></main>");
  await host.run((html) => findAll("main")[0].insertAdjacentHTML("beforeend", html), fence("A"));
  await host.answers("1 tile, 1 distinct");

  await host.run(() => Object.assign(findAll("code")[0].firstChild, { nodeValue: "A-A" }).length);
  await host.answers("2 tiles, 1 distinct");

  await host.retype("A-B");
  await host.run(() => findAll("main")[0].insertBefore(findAll("p")[0], findAll("pre")[0].nextSibling));
  await host.run(() => findAll("main")[0].prepend(findAll("pre")[0]));
  await becomes(
    () => host.run(() => [...findAll("main")[0].children].map((it) => it.localName)),
    ["pre", "tile-glass", "p"],
  );
  deepStrictEqual(await values(), ["A-B"]);

  await host.run(() => findAll("code")[0].setAttribute("class", "language-js"));
  await becomes(values, []);
  deepStrictEqual(await host.texts("pre"), ["A-A"]);

  await host.run(() => findAll("code")[0].setAttribute("class", "language-tiles"));
  await becomes(values, ["A-A"]);
  await host.run(() => void findAll("main")[0].removeChild(findAll("pre")[0]));
  await becomes(values, []);
});

test("a page restored from a copy of its HTML has each figure once", async () => {
  await host.open(BOTH);
  await bothWork();
  await host.run(() => document.body.replaceWith(document.body.cloneNode(true)));
  await bothWork();
});

test("it works from file://", async () => {
  copyFileSync(join(root, "dist/embed.js"), join(host.folder, "embed.js"));
  const name = host.write(BOTH, `<script src="embed.js"></script>`);
  await host.driver.get(pathToFileURL(join(host.folder, name)).href);
  await bothWork();
});

test("it works in a sandboxed iframe", async () => {
  await host.open(`<iframe sandbox="allow-scripts" width="900" height="1500" src="${host.write(BOTH)}"></iframe>`, "");
  await host.inFrame(async () => {
    await bothWork();
    await host.retype("A");
    await host.answers("1 tile, 1 distinct");
    deepStrictEqual(await host.seen("errors"), []);
  });
});

test("it needs only its script and 'wasm-unsafe-eval' from a policy, with Trusted Types", async () => {
  const strict = `default-src 'none'; img-src data:; script-src ${host.cdn}embed.js 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types 'none'`;
  await host.open(BOTH, policy(strict) + host.script);
  await bothWork();
  await host.retype("AB-C");
  await host.answers("2 tiles, 2 distinct");
  await (await host.find(".card .face")).click();
  await host.find("[part=why]");
  await host.press("Steps", "Next step");
  await host.find("[part=steps]");
  strictEqual(await host.style("[part=figure]", "display"), "grid");
  deepStrictEqual(await host.texts("pre"), []);
  deepStrictEqual(await host.seen("blocked"), []);
});

test("where wasm is forbidden, the text stays and a message names the directive", async () => {
  await host.open(figure("AB-BA", `panels="board"`) + fence("A-B-C"), policy(`script-src ${host.cdn}`) + host.script);
  await eventually(async () => {
    const messages = await host.texts("[role=status]");
    strictEqual(messages.length, 2);
    for (const message of messages) match(message, /Add 'wasm-unsafe-eval' to the script-src/);
  });
  const shown = () => findAll("textarea").map((area) => area.offsetHeight > 0 && area.value);
  deepStrictEqual(await host.run(shown), ["AB-BA", "A-B-C"]);
});
