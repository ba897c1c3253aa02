// Drawing on the board.
import { equal, ok } from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { boardPlaces, drag } from "./canvases.mjs";
import { Playground } from "./playground.mjs";

const page = await Playground.start();
after(() => page.stop());
const { ARROW_LEFT: LEFT, ARROW_RIGHT: RIGHT, ARROW_DOWN: DOWN, ENTER, ESCAPE } = Key;

/** Opens a text whose regions fill a grid of this size, and takes up the first tool. */
async function startDrawing(text, columns, rows, puzzle = "tiles") {
  await page.open(text, `puzzle=${puzzle}`);
  await page.press("Draw");
  return boardPlaces(page, columns, rows, puzzle === "tiles");
}

/** Checks the text that a stroke gave, and that one step of undo takes all of it back. */
async function drew(text, before) {
  await page.holds(text);
  await page.press("Undo");
  await page.holds(before);
  await page.find("[aria-disabled=true]", "Undo");
}

describe("drawing tiles", () => {
  const START = "AB---\nA----\n----C";

  test("each tool's stroke is one step to undo", async () => {
    const at = await startDrawing(START, 5, 3);
    const strokes = [
      ["Paint B", [at(2, 1), at(3, 1), at(3, 0)], "AB-B-\nA-BB-\n----C"],
      ["Paint C", [at(0, 2), at(3, 2)], "AB---\nA----\nCCCCC"],
      ["Erase squares", [at(0, 0), at(0, 1)], "-B---\n-----\n----C"],
      ["Move a tile", [at(0, 0), at(1, 0), at(2, 0)], "--AB-\n--A--\n----C"],
      ["Turn a tile", [at(0, 0)], "AA---\n-B---\n----C"],
      ["Flip a tile", [at(0, 0)], "BA---\n-A---\n----C"],
    ];
    for (const [tool, path, text] of strokes) {
      await page.press(tool);
      await drag(page, ...path);
      await drew(text, START);
    }
    await page.press("Move a tile");
    await drag(page, at(4, 2), at(2, 2), at(0, 0));
    await page.says(".notices", /no room/);
    await page.holds(START);
    await page.find("[aria-disabled=true]", "Undo");
  });

  test("the grid grows on any side, while the board holds still", async () => {
    const START = "AAAAAAAAAAAA\n-----------A";
    const at = await startDrawing(START, 12, 2);
    const grown = "AAA----------\n-AAAAAAAAAAAA\n------------A";
    await drag(page, at(1, -1), at(0, -1), at(-1, -1));
    await page.holds(grown);
    await drag(page, at(12, 2));
    await page.holds("AAA-----------\n-AAAAAAAAAAAA-\n------------A-\n-------------A");
    await page.press("Undo");
    await drew(grown, START);
  });

  test("a finger draws too", async () => {
    const at = await startDrawing(START, 5, 3);
    const finger = new Pointer("finger", Pointer.Type.TOUCH);
    const touches = [finger.move(at(2, 0)), finger.press(), finger.move(at(2, 2)), finger.release()];
    await page.driver
      .actions({ async: true })
      .insert(finger, ...touches)
      .perform();
    await drew("ABA--\nA-A--\n--A-C", START);
  });

  test("by keyboard, where Escape gives a stroke up", async () => {
    await startDrawing(START, 5, 3);
    await (await page.find(".board canvas")).sendKeys(DOWN, DOWN, DOWN, ENTER, RIGHT);
    await page.keys(ESCAPE, DOWN, Key.ARROW_UP);
    await page.holds(START);
    await page.keys(ENTER, LEFT, LEFT, ENTER);
    await drew("-AB---\n-A----\nAAA--C", START);
  });

  test("a stroke shows while it is drawn, and only its end changes the text", async () => {
    const at = await startDrawing(START, 5, 3);
    await page.run(() => {
      window.solves = 0;
      addEventListener("result", () => solves++);
    });
    await page.driver.actions().move(at(2, 0)).press().move(at(2, 1)).move(at(2, 2)).perform();
    await page.painted();
    const isShown = () => findAll(".overlay")[0].getContext("2d").getImageData(0, 0, 2000, 1000).data.some(Boolean);
    ok(await page.run(isShown));
    equal(await page.run(() => solves), 0);
    await page.driver.actions().release().perform();
    await drew("ABA--\nA-A--\n--A-C", START);
  });

  test("Escape or Undo gives up a mouse stroke, and a stroke that changes nothing leaves Redo alone", async () => {
    const at = await startDrawing(START, 5, 3);
    await drag(page, at(4, 0));
    const first = "AB--A\nA----\n----C";
    for (const giveUp of [() => page.keys(ESCAPE), () => page.shortcut("z")]) {
      await page.driver.actions().move(at(2, 1)).press().move(at(2, 2)).perform();
      await giveUp();
      await page.driver.actions().move(at(1, 2)).release().perform();
      await page.painted();
      await page.holds(first);
    }
    await drew(first, START);
    await drag(page, at(0, 0), at(0, 1));
    await page.press("Redo");
    await page.holds(first);
  });

  test("a literal is edited in place", async () => {
    const literal = "grid = [[1, 0, 0],\n        [0, 0, 1]]";
    const at = await startDrawing(literal, 3, 2);
    await drag(page, at(1, 0));
    await drew(literal.replace("1, 0", "1, 1"), literal);
  });

  test("a stroke that the wrapping cannot hold offers a plain grid", async () => {
    const literal = "[[1]]";
    const at = await startDrawing(literal, 1, 1);
    await drag(page, at(0, 1));
    await page.says(".notices", /nothing was changed/);
    await page.holds(literal);
    await page.press("Convert to a plain grid and draw");
    await drew("1\n1", literal);
  });
});

describe("in a text with several grids", () => {
  test("a stroke edits the chosen one", async () => {
    const text = "a = [[1, 0, 0], [0, 0, 1]]\nb = [[1, 0, 0], [1, 0, 1]]";
    await page.open(text, "grid=2");
    await page.press("Draw");
    await drag(page, (await boardPlaces(page, 3, 2))(1, 1));
    await page.holds(text.replace("1, 0, 1", "1, 1, 1"));
    await page.says(".notes", /Grid 2 of 2/);
  });

  test("so does a fix", async () => {
    const block = (bottom) => `\`\`\`\n+---+\n|   |\n${bottom}\n\`\`\`\n`;
    await page.open(`${block("+-- +")}\n${block("+- -+")}`, "puzzle=pieces&grid=2");
    await page.press("Fix");
    await page.holds(`${block("+-- +")}\n${block("+---+")}`);
    await page.answers("1 piece, 1 distinct");
  });
});

describe("drawing pieces", () => {
  const ROOM = "+-------+\n|       |\n|       |\n+-------+";
  const HALVES = "+---+---+\n|   |   |\n|   |   |\n+---+---+";

  test("a wall, a box and the eraser keep junctions right, and the grid grows", async () => {
    const at = await startDrawing(ROOM, 8, 3, "pieces");
    await drag(page, at(8, 1), at(9, 2), at(10, 3));
    await drew("+-------+\n|       +-+\n|       | |\n+-------+-+", ROOM);
    await page.press("Drag out a wall");
    await drag(page, at(4, 0), at(4, 2), at(4, 3));
    await page.holds(HALVES);
    await page.press("Erase a wall, or drag over an area");
    await drag(page, at(4, 1));
    await page.holds(ROOM);
    await page.press("Undo");
    await drew(HALVES, ROOM);
  });

  test("in the drawing's own style, inside its comment", async () => {
    const comment = "// ┌───────┐\n// │       │\n// └───────┘";
    const at = await startDrawing(comment, 8, 2, "pieces");
    await page.press("Drag out a wall");
    await drag(page, at(4, 0), at(4, 2));
    await drew("// ┌───┬───┐\n// │   │   │\n// └───┴───┘", comment);
  });

  test("by keyboard, from nothing", async () => {
    await page.open("", "puzzle=pieces");
    await page.press("Draw");
    await (await page.find(".board canvas")).sendKeys(DOWN, ENTER, RIGHT, RIGHT, RIGHT, DOWN, DOWN, ENTER);
    await drew("+--+\n|  |\n+--+", "");
  });
});
