// Real sites, built from the recipes in docs/embedding.md and from the Embed dialog's snippets.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../tooling/serve.mjs";
import { setUpMdBook } from "../../tooling/setup.mjs";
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
