// Taking results away, and bringing them back.
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { after, describe, test } from "node:test";
import { analyze, breakPieces, countDistinct, init } from "../../dist/index.js";
import { becomes } from "./page.mjs";
import { Playground } from "./playground.mjs";

const [page] = await Promise.all([Playground.start(), init()]);
after(() => page.stop());

const saved = async (name, file) => String(await page.download(`Download: ${name}`, file));
async function openExports(text, rest) {
  await page.open(text, rest);
  await page.press("More", "Export…");
}

describe("export", () => {
  test("the picture, as SVG and as PNG", async () => {
    await openExports("AB-BA");
    const svg = await saved("Picture as SVG", "tiles.svg");
    equal(svg, analyze("AB-BA", { puzzle: "tiles" }).toSvg());
    const png = await page.download("Download: Picture as PNG", "tiles.png");
    const { size, colors } = await page.run(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return { size: [image.width, image.height], colors: [...new Set(new Uint32Array(data.buffer))] };
      },
      [...png],
    );
    deepStrictEqual(
      size,
      / width="(\d+)" height="(\d+)"/
        .exec(svg)
        .slice(1)
        .map((side) => 2 * side),
    );
    const [, glass] = svg.matchAll(/fill="#(\w{6})"/g);
    ok(colors.includes(Buffer.from(`${glass[1]}ff`, "hex").readUInt32LE()), "the tiles' colour is missing");
    await page.press("Copy: Picture as PNG");
    await page.says(".report", /^Picture as PNG copied/);
  });

  test("the pieces as the kata's text, the result, and a test case that reads back", async () => {
    const rows = ["+-----+", "|     |", "+--+--+", "|  |  |", "+--+--+"];
    const [text, pieces] = [rows.map((row) => `# ${row}`).join("\n"), breakPieces(rows.join("\n"))];
    await openExports(text, "puzzle=pieces");
    equal(await saved("The pieces as text", "pieces.txt"), pieces.join("\n\n"));
    await page.press("Copy: The pieces as text");
    await page.says(".report", /copied/);
    equal(await page.clipboard(), pieces.join("\n\n"));

    const options = { puzzle: "pieces" };
    const { notes, region } = analyze(text, options);
    const result = JSON.parse(await saved("Result as JSON", "pieces-result.json"));
    deepStrictEqual(result, { options, count: 3, distinct: 2, notes, regions: [0, 1, 2].map(region) });

    const testCase = await saved("Test case as JSON", "pieces-test.json");
    deepStrictEqual(JSON.parse(testCase), { input: rows, options, expected: pieces });
    await page.open();
    await page.openFile("pieces-test.json", testCase);
    await page.answers("3 pieces, 2 distinct");
  });

  test("test cases for tiles read back the same, and Topcoder's has the contest's answer", async () => {
    await openExports("10,2,x,2,10\n7,x,x,x,7", "empty=x&symmetry=reflect");
    const testCase = await saved("Test case as JSON", "tiles-test.json");
    const { input, options, expected } = JSON.parse(testCase);
    deepStrictEqual([options, expected], [{ puzzle: "tiles", symmetry: "reflect" }, 1]);
    equal(analyze(input.join("\n"), options).distinct, 1);

    const literal = await saved("Test case for Topcoder", "tiles-test.txt");
    equal(literal, `{"AB-BA",\n "C---C"}\nReturns: ${countDistinct(["AB-BA", "C---C"])}\n`);
    await page.open();
    await page.openFile("tiles-test.txt", literal);
    await page.answers("2 distinct tiles of 2");
    await page.openFile("tiles-test.json", testCase);
    await page.answers("2 tiles, 1 distinct");
  });

  test("the picture is what is on screen", async () => {
    await page.open("AB-BA-C", "select=3");
    await page.press("Letters", "More", "Export…");
    const view = { selection: [2], letters: true };
    equal(await saved("Picture as SVG", "tiles.svg"), analyze("AB-BA-C", { puzzle: "tiles" }).toSvg(view));
  });

  test("an open dialog follows a file that is dropped", async () => {
    await openExports("AB-BA");
    await page.run(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["C-DD"], "grid.txt"));
      findAll("h2")[0].dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await becomes(() => page.run(() => document.querySelector("tile-glass").value), "C-DD");
    await page.painted();
    equal(await saved("The tiles as text", "tiles.txt"), "C\n\nDD");
  });

  test("every Copy writes during its click, as Safari demands", async () => {
    await page.open("AB-BA");
    await page.run(() => {
      window.writes = [];
      let click;
      addEventListener("click", (event) => (click = event), { capture: true });
      navigator.clipboard.write = async () => void writes.push(click.eventPhase !== Event.NONE);
    });
    await page.press("Share", "Copy", "Close", "More", "Embed…", "Copy the snippet", "Close", "More", "Export…");
    await page.press("Copy: Picture as PNG", "Copy: Picture as SVG", "Copy: Test case as JSON", "Close");
    await page.press("Copy the text of Tiles 1, 2");
    deepStrictEqual(await page.run(() => writes), Array(7).fill(true));
  });
});

describe("a test case agrees with itself", () => {
  const sorted = (json) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(json)).sort()));
  const CASES = [
    ["pieces read as typed", "+===+-+\n|   | |\n+===+-+", "puzzle=pieces&read=plain"],
    ["values with spaces", "light blue,red,-,red\n-,-,-,light blue\nblue,-,light,-", "puzzle=tiles"],
    ["a problem with other rules", "1001\n0100", "problem=islands&neighbors=8"],
    ["the second grid", "a = [[1, 0, 1], [0, 0, 1]]\nb = [[1, 1, 0], [0, 0, 0]]", "grid=2"],
  ];
  for (const [name, text, rest] of CASES) {
    test(`with ${name}, opened or pasted, with its keys in any order`, async () => {
      await page.open(text, rest);
      const [answer] = await page.texts(".status");
      await page.press("More", "Export…");
      const file = `${rest.includes("pieces") ? "pieces" : "tiles"}-test.json`;
      const json = await saved("Test case as JSON", file);
      for (const bring of [() => page.openFile(file, sorted(json)), () => page.paste(json)]) {
        await page.open("");
        await bring();
        await page.answers(answer);
        await page.lacks(".notices p");
        await page.press("More", "Export…");
        deepStrictEqual(JSON.parse(await saved("Test case as JSON", file)), JSON.parse(json));
      }
    });
  }

  test("or else the page says that it expects another answer", async () => {
    await page.open();
    await page.paste(`{"expected": 2, "input": ["AB-BA"], "options": {"puzzle": "tiles"}}`);
    await page.says(".notices", /expects 2, but the answer is 1/);
    await page.press("2 without turning");
    await page.lacks(".notices p");
    await page.openFile("box.json", `{"input": ["++", "++"], "options": {"puzzle": "pieces"}, "expected": ["+"]}`);
    await page.says(".notices", /texts differ/);
    await page.retype("+");
    await page.lacks(".notices p");
  });
});
