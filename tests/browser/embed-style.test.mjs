// What a site's styles can do to a figure, and what they cannot.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { test } from "node:test";
import { figure, startHost } from "./host.mjs";
import { becomes, eventually } from "./page.mjs";

const host = await startHost();
const scheme = (expected) => becomes(() => host.style("[part=figure]", "color-scheme"), expected);
const tints = () => host.run(() => findAll(".editor canvas")[0].toDataURL());
const toggle = (name) => host.run((name) => document.documentElement.classList.toggle(name), name);

test("each custom property restyles the figure", async () => {
  const properties = [
    ["background", "rgb(1, 2, 3)", "[part=editor]", "background-color"],
    ["color", "rgb(4, 5, 6)", "[part=answer]", "color"],
    ["accent", "rgb(7, 8, 9)", "input[type=range]", "accent-color"],
    ["border", "rgb(10, 11, 12)", "[part=editor]", "border-top-color"],
    ["table", "rgb(13, 14, 15)", "[part=board]", "background-color"],
    ["radius", "3px", "[part=board]", "border-top-left-radius"],
    ["font", "serif", "[part=answer]", "font-family"],
    ["mono", "Courier", "textarea", "font-family"],
    ["text-size", "21px", "textarea", "font-size"],
    ["height", "333px", "[part=board] canvas", "height"],
  ];
  const declarations = properties.map(([name, value]) => `--tile-glass-${name}: ${value};`);
  await host.open(`<style>body { ${declarations.join("")} }</style>${figure("A", `step="1"`)}`);
  for (const theme of ["light", "dark"]) {
    await host.set({ theme });
    for (const [, value, selector, property] of properties) await becomes(() => host.style(selector, property), value);
  }
});

test("each part can be styled", async () => {
  const parts = "figure answer actions button editor textarea board notes gallery card why steps exercise".split(" ");
  const figures = figure("A,B", `select="1"`) + figure("A", `step="1" exercise="build" goal-count="2"`);
  const rules = parts.map((part, i) => `tile-glass::part(${part}) { outline-offset: ${i + 10}px }`);
  await host.open(`<style>${rules.join("")}</style>${figures}`);
  await host.find("[part=card]");
  for (const [i, part] of parts.entries())
    strictEqual(await host.style(`[part=${part}]`, "outline-offset"), `${i + 10}px`, part);
});

test("a figure follows the site's scheme as a class toggles it, unless it has a theme", async () => {
  await host.open(
    `<style>.night { color: #ddd; background: #111 } * { transition: none !important }</style>${figure("AB")}`,
  );
  await host.answers("1 tile, 1 distinct");
  await scheme("light");
  const light = await tints();
  await toggle("night");
  await scheme("dark");
  await eventually(async () => ok((await tints()) !== light, "the tints are not painted again"));
  await host.set({ theme: "light" });
  await scheme("light");
  await host.set({ theme: null });
  await scheme("dark");
  await toggle("night");
  await scheme("light");
  await host.set({ theme: "dark" });
  await scheme("dark");
});

test("a scheme is followed however the site writes it", async () => {
  const darks = [
    "color-scheme: dark",
    "color: oklch(0.9 0.02 250)",
    "color: color(display-p3 1 1 0.9)",
    "color: lab(85 0 0)",
  ];
  const lights = ["color: oklch(0.3 0.02 250)", "color: rgb(0 0 0 / 0.87)", "color: #666", "color: lab(20 0 0)"];
  await host.open(figure("A"));
  for (const [i, dark] of darks.entries()) {
    await host.run((css) => document.documentElement.setAttribute("style", css), dark);
    await scheme("dark");
    await host.run((css) => document.documentElement.setAttribute("style", css), lights[i]);
    await scheme("light");
  }
});

test("a figure in a closed tab has the site's present scheme when it is shown", async () => {
  await host.open(`<style>.night { color: #ddd } .closed main { display: none }</style><main>${figure("A")}</main>`);
  await host.answers("1 tile, 1 distinct");
  for (const name of ["closed", "night", "closed"]) {
    await toggle(name);
    await host.settle();
  }
  await scheme("dark");
});

/** Runs in the page: the window's coordinates just inside each end of the editor's tint. */
function tintEnds() {
  const [canvas] = findAll(".editor canvas");
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const isTinted = (i) =>
    data[4 * i + 3] > 0 &&
    Math.max(...data.subarray(4 * i, 4 * i + 3)) - Math.min(...data.subarray(4 * i, 4 * i + 3)) > 40;
  const tinted = Array.from({ length: width * height }, (_, i) => i).filter(isTinted);
  const [xs, ys] = [tinted.map((i) => i % width), tinted.map((i) => Math.floor(i / width))];
  const box = canvas.getBoundingClientRect();
  const at = (x, y) => ({
    x: Math.round(box.x + (x * box.width) / width),
    y: Math.round(box.y + (y * box.height) / height),
  });
  return [at(Math.min(...xs) + 1, Math.min(...ys) + 4), at(Math.max(...xs) - 1, Math.max(...ys) - 4)];
}

for (const [name, css] of Object.entries({
  "no styles": "",
  "rules for everything": `* {
    font: italic small-caps 700 11px/3 cursive !important; letter-spacing: 5px !important; word-spacing: 9px !important;
    text-indent: 30px !important; text-align: center !important; text-transform: lowercase !important;
    direction: rtl !important; white-space: nowrap !important; tab-size: 3 !important; box-sizing: content-box !important;
    padding: 3px !important; } textarea, canvas { margin: 20px !important }`,
  "a larger text size": "body { --tile-glass-text-size: 19px }",
  "a scaled slide": "body { transform: scale(0.8) }",
  "a padded textarea": "tile-glass::part(textarea) { padding: 25px 33px; line-height: 2 }",
})) {
  test(`a tint lies on its characters under ${name}`, async () => {
    const text = ["", "", "", "AA-", ""].map((end) => end.padStart(26, "-")).join("\n");
    await host.open(`<style>${css}</style>${figure(text)}`);
    await host.answers("1 tile, 1 distinct");
    const carets = [];
    for (const place of await host.run(tintEnds)) {
      await host.driver
        .actions()
        .move({ ...place, duration: 0 })
        .click()
        .perform();
      carets.push(await host.run(() => findAll("textarea")[0].selectionStart));
    }
    deepStrictEqual(carets, [text.indexOf("AA"), text.indexOf("AA") + 2]);
  });
}
