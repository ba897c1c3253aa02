// Reads the editor's and the board's canvases. Places come from the browser's own layout of the
// text and from the painted pixels, never from the code under test.

/**
 * Runs in the page: the colour, as [r, g, b, alpha], behind each UTF-16 offset of the editor's text,
 * and its place in the window. A hidden copy of the text says where the characters are.
 */
function sampleEditor(offsets) {
  const [[area], [canvas]] = [findAll(".editor textarea"), findAll(".editor canvas")];
  const { fontFamily, fontSize, lineHeight, padding, tabSize } = getComputedStyle(area);
  const copy = document.body.appendChild(document.createElement("div"));
  Object.assign(copy.style, { fontFamily, fontSize, lineHeight, padding, tabSize });
  Object.assign(copy.style, { position: "fixed", left: 0, top: 0, whiteSpace: "pre", visibility: "hidden" });
  copy.textContent = area.value;
  const [box, frame] = [area, canvas].map((element) => element.getBoundingClientRect());
  const samples = offsets.map((offset) => {
    const range = new Range();
    range.setStart(copy.firstChild, offset);
    range.setEnd(copy.firstChild, offset + (area.value.codePointAt(offset) > 0xffff ? 2 : 1));
    const { left, top, width, height } = [...range.getClientRects()].find((rect) => rect.width > 0);
    const y = box.top + top + height * 0.6 - area.scrollTop;
    const [x, ...others] = [0.5, 0.25, 0.75].map((part) => box.left + left + width * part - area.scrollLeft);
    const scale = canvas.width / frame.width;
    const [color, ...sides] = [x, ...others].map((x) => [
      ...canvas.getContext("2d").getImageData((x - frame.left) * scale, (y - frame.top) * scale, 1, 1).data,
    ]);
    return { x: Math.round(x), y: Math.round(y), color, isEven: sides.every((side) => `${side}` === `${color}`) };
  });
  copy.remove();
  return samples;
}

export const editorAt = (page, ...offsets) => page.run(sampleEditor, offsets);

/** The tints of a stretch of text: "." for none, a digit for each colour, "?" if one covers half a character. */
export async function tints(page, start = 0, end = undefined) {
  const characters = [...(await page.value()).slice(start, end).matchAll(/./gu)];
  const samples = await editorAt(page, ...characters.map(({ index }) => start + index));
  const colors = [...new Set(samples.filter(({ color }) => color[3]).map(({ color }) => `${color}`))];
  return samples.map(({ color, isEven }) => (!isEven ? "?" : color[3] ? colors.indexOf(`${color}`) + 1 : ".")).join("");
}

/** Runs in the page: the box, in the window, around the vivid pixels of the board, and how many there are. */
function measureGlass() {
  const [canvas] = findAll(".board canvas");
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let [left, top, right, bottom, pixels] = [Infinity, Infinity, 0, 0, 0];
  for (let i = 0; i < data.length; i += 4) {
    const [x, y, r, g, b] = [(i / 4) % width, Math.floor(i / 4 / width), data[i], data[i + 1], data[i + 2]];
    if (data[i + 3] < 200 || Math.max(r, g, b) - Math.min(r, g, b) < 60) continue;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    pixels++;
  }
  const frame = canvas.getBoundingClientRect();
  const scale = frame.width / width;
  const [x, y] = [frame.left + left * scale, frame.top + top * scale];
  return { x, y, width: (right - left) * scale, height: (bottom - top) * scale, pixels };
}

export async function glass(page) {
  await page.painted();
  return page.run(measureGlass);
}

/**
 * Gives a function from a column and row of the text to a place in the window. The regions on the
 * board must reach all four sides of a grid this large: squares for tiles, and for pieces, gaps.
 */
export async function boardPlaces(page, columns, rows, isTiles = true) {
  const { x, y, width, height } = await glass(page);
  const centre = isTiles ? 0.5 : 0;
  return (column, row) => ({
    x: Math.round(x + ((column + centre) / columns) * width),
    y: Math.round(y + ((row + centre) / rows) * height),
    duration: 0,
  });
}

/** The board's colour at a place in the window. */
export function boardColor(page, place) {
  const read = ({ x, y }) => {
    const [canvas] = findAll(".board canvas");
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    return `${canvas.getContext("2d").getImageData((x - left) * scale, (y - top) * scale, 1, 1).data}`;
  };
  return page.run(read, place);
}

export const boardPicture = (page) => page.run(() => findAll(".board canvas")[0].toDataURL());

export const hover = (page, { x, y }) => page.driver.actions().move({ x, y, duration: 0 }).perform();

/** Presses at the first place and lets go at the last, so one place is a click. */
export async function drag(page, first, ...rest) {
  const pressed = page.driver.actions().move(first).press();
  await rest
    .reduce((actions, place) => actions.move(place), pressed)
    .release()
    .perform();
}
