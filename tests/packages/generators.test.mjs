// Real sites, built from the recipes in the manual and from the Embed dialog's snippets.
import { deepStrictEqual, match, ok, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../tooling/serve.mjs";
import { setUpMdBook, setUpProgram, setUpPythonGenerators } from "../../tooling/setup.mjs";
import { root } from "../../tooling/shell.mjs";
import { launch } from "../browser/driver.mjs";
import { becomes, eventually, Page } from "../browser/page.mjs";
import { AWKWARD, openEmbedDialog, snippet } from "../browser/snippets.mjs";
import { recipe } from "../support/recipes.mjs";
import { npmProject, Project } from "./project.mjs";

const VITEPRESS = "vitepress@1.6.4";
const script = readFileSync(join(root, "dist/embed.js"));
const [playground, driver] = await Promise.all([serve(join(root, "dist/site")), launch()]);
const page = new Page(driver);
after(async () => {
  await driver.quit();
  playground.close();
});

// The recipes load the script, so a page needs only what follows the script tag.
const withoutScript = (text) => text.replace(/^<script.*\n/, "");
await openEmbedDialog(page, playground.url, { puzzle: "pieces", text: AWKWARD });
const [html, fence] = [await snippet(page, "HTML"), await snippet(page, "Markdown")].map(withoutScript);
const FIRST = `# First\n\nA block:\n\n${recipe("Markdown", "md")}\nA tag:\n${withoutScript(recipe("A script tag", "html")[0])}\n[Next](second.md)\n`;
const SECOND = `# Second\n\n${html}\n\n${fence}\n\nThe end.\n`;

const values = () => page.run(() => findAll("tile-glass").map((figure) => figure.value));
const scheme = () => page.run(() => getComputedStyle(findAll("[part=figure]")[0]).colorScheme);

async function visit(t, folder) {
  const site = await serve(folder);
  t.after(site.close);
  await page.visit(site.url);
  return site.url;
}

async function firstPageWorks() {
  await becomes(values, ["+---+---+\n|   |   |\n+---+---+", "AB-BA\n-----\nC-ABC"]);
  // Back restores the scrolling, which can leave the editor under the site's header.
  await page.run(() => scrollTo(0, 0));
  await page.answers("2 pieces, 1 distinct");
  await page.retype("+-+\n+-+");
  await page.answers("1 piece, 1 distinct");
  await page.run(() => findAll("tile-glass")[1].scrollIntoView());
  await page.answers("4 tiles, 3 distinct", 1);
  deepStrictEqual(await page.texts("pre"), []);
}

test("an mdBook shows working figures", async (t) => {
  setUpMdBook();
  const book = new Project({
    "book.toml": `[book]\ntitle = "Book"\n\n${recipe("mdBook", "toml")}`,
    "embed.js": script,
    "src/SUMMARY.md": "- [First](first.md)\n- [Second](second.md)\n- [Third](third.md)",
    "src/first.md": FIRST,
    "src/second.md": SECOND,
    "src/third.md": `# Third\n\n${recipe("mdBook", "md")}`,
  });
  await book.run("mdbook", "build");
  const url = await visit(t, book.path("book"));
  await firstPageWorks();

  strictEqual(await scheme(), "light");
  await page.run(() => document.querySelector("[id$=theme-navy]").click());
  await becomes(scheme, "dark");

  await page.visit(`${url}second.html`);
  await becomes(values, [AWKWARD, AWKWARD]);
  await page.visit(`${url}third.html`);
  await page.answers("2 tiles, 2 distinct");
  ok(await page.run(() => findAll("textarea").at(-1).readOnly));
});

/** The recipe's own block, the first on its page, has the attributes that it was given. */
async function blockHasSettings() {
  await page.answers("2 tiles, 2 distinct");
  ok(await page.run(() => findAll("textarea")[0].readOnly));
  deepStrictEqual(await page.run(() => findAll("tile-glass")[0].getAttribute("panels")), "answer editor");
}

/** Each figure has this text, and nothing of its block or its line numbers still shows. */
async function showsOnly(...texts) {
  await becomes(values, texts);
  deepStrictEqual(await page.texts("pre"), []);
}

async function complainsOf(word) {
  const words = () => page.run(() => findAll("tile-glass")[0].shadowRoot.textContent);
  await eventually(async () => match(await words(), new RegExp(`no setting “.*${word}.*Did you mean symmetry`)));
}

const INDENTED = "  A\n\nB-B";
const block = (words) => `\`\`\`${words}\n${INDENTED}\n\`\`\`\n`;
const ONE_LINE = `<tile-glass><pre>AB-BA</pre></tile-glass>\n`;

test("a MkDocs Material site shows working figures", async (t) => {
  setUpPythonGenerators();
  const site = new Project({
    "mkdocs.yml": `site_name: Site\ntheme: { name: material, font: false, features: [content.code.copy] }\n${recipe("MkDocs Material", "yaml")}`,
    "docs/embed.js": script,
    "docs/index.md": FIRST,
    "docs/second.md": SECOND,
    "docs/third.md": recipe("MkDocs Material", "md")[0],
    "docs/odd.md": [ONE_LINE, block(`{.text .language-tiles linenums="1"}`), block(`tiles {linenums="1"}`)].join("\n"),
    "docs/wrong.md": block("tiles {symetry=reflect}"),
  });
  await site.run("mkdocs", "build", "--strict");
  const url = await visit(t, site.path("site"));
  await firstPageWorks();
  await page.visit(`${url}second/`);
  await showsOnly(AWKWARD, AWKWARD.trimEnd());
  await page.visit(`${url}third/`);
  await blockHasSettings();
  await page.visit(`${url}odd/`);
  await showsOnly("AB-BA", INDENTED, INDENTED);
  await page.visit(`${url}wrong/`);
  await complainsOf("symetry");
});

test("a Hugo site shows working figures", async (t) => {
  setUpProgram("hugo");
  const [head, hook] = recipe("Hugo", "html");
  const numbered = (style) => `<div class="language-tiles">\n\n${block(`text {linenos=${style}}`)}\n</div>\n`;
  const site = new Project({
    "hugo.toml": recipe("Hugo", "toml")[0],
    "static/embed.js": script,
    "layouts/all.html": `<!doctype html><meta charset="utf-8">${head}<body>{{ .Content }}`,
    "layouts/_markup/render-codeblock-tiles.html": hook,
    "layouts/_markup/render-codeblock-pieces.html": hook,
    "content/_index.md": FIRST,
    "content/second.md": SECOND,
    "content/third.md": recipe("Hugo", "md")[0],
    "content/odd.md": [ONE_LINE, numbered("table"), numbered("inline"), block("tiles {linenos=true}")].join("\n"),
    "content/wrong.md": block("tiles {symetry=reflect}"),
    "content/quoted.md": block(String.raw`tiles {exercise=predict prompt="Is 1 < 2 & \"so\"?" select=1}`),
  });
  await site.run("hugo", "--quiet");
  const url = await visit(t, site.path("public"));
  await firstPageWorks();
  await page.visit(`${url}second/`);
  await showsOnly(AWKWARD, AWKWARD.trimEnd());
  await page.visit(`${url}third/`);
  await blockHasSettings();
  await page.visit(`${url}odd/`);
  await showsOnly("AB-BA", INDENTED, INDENTED, INDENTED);
  await page.visit(`${url}wrong/`);
  await complainsOf("symetry");
  await page.visit(`${url}quoted/`);
  const given = () => ["prompt", "select"].map((name) => findAll("tile-glass")[0]?.getAttribute(name));
  await becomes(() => page.run(given), [`Is 1 < 2 & "so"?`, "1"]);
});

test("a Sphinx site shows working figures", async (t) => {
  setUpPythonGenerators();
  const [classes, tag] = recipe("Sphinx", "rst");
  const directive = (option) => `.. code-block:: tiles\n   ${option}\n\n${INDENTED.replace(/^(?=.)/gm, "   ")}\n`;
  const site = new Project({
    "conf.py": recipe("Sphinx", "python")[0],
    "_static/embed.js": script,
    "index.rst": [classes, tag, directive(":linenos:"), directive(":caption: Three")].join("\n"),
    "wrong.rst": `:orphan:\n\n${directive(":class: symetry=reflect")}`,
  });
  await site.run("sphinx-build", "--fail-on-warning", "--quiet", ".", "_build");
  const url = await visit(t, site.path("_build"));
  await blockHasSettings();
  await showsOnly("AB-BA", "AB~BA", INDENTED, INDENTED);
  await page.run(() => findAll("tile-glass")[1].scrollIntoView());
  await page.answers("2 tiles, 1 distinct", 1);
  await page.visit(`${url}wrong.html`);
  await complainsOf("symetry");
});

test("a VitePress site shows working figures after hydration and after navigation", async (t) => {
  const complaints = `window.complaints = []; console.error = (...words) => complaints.push(words.join(" "));
    addEventListener("error", ({ message }) => complaints.push(message));`;
  const head = JSON.stringify({ head: [["script", {}, complaints]] });
  const docs = npmProject({
    ".vitepress/config.js": recipe("VitePress", "js")[0],
    "public/embed.js": script,
    "index.md": `---\n${head}\n---\n${FIRST}`,
    "second.md": SECOND,
  });
  await docs.install(VITEPRESS);
  await docs.run(process.execPath, "node_modules/vitepress/bin/vitepress.js", "build");
  await visit(t, docs.path(".vitepress/dist"));
  await eventually(async () => ok(await page.run(() => "__vue_app__" in document.querySelector("#app"))));
  await firstPageWorks();

  strictEqual(await scheme(), "light");
  await (await page.find(".VPSwitchAppearance")).click();
  await becomes(scheme, "dark");

  await eventually(async () => (await page.find("a", "Next")).click());
  // VitePress itself drops the blank lines at the end of a block.
  await becomes(values, [AWKWARD, AWKWARD.trimEnd()]);
  await driver.navigate().back();
  await firstPageWorks();
  // It is still the page that was loaded first.
  deepStrictEqual(await page.run(() => window.complaints), []);
});
