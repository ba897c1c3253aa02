// A small picture of one region, for the views that show regions by themselves.
import { blankContext, h } from "./dom.js";
import type { Figure } from "./figure.js";

export function paintPortrait(
  figure: Figure,
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  region: number,
  pose = 0,
): void {
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  figure.ask((solved) => solved.paintPortrait(blankContext(canvas, width, height), width, height, region, pose));
}

/** A pose is a number of quarter turns, plus 4 for a flip before them. */
export function portrait(figure: Figure, region: number, pose: number, caption: string, chosen = false): HTMLElement {
  const canvas = h("canvas", { "aria-hidden": true });
  paintPortrait(figure, canvas, 60, 60, region, pose);
  return h("span", { class: chosen ? "form chosen" : "form" }, canvas, caption);
}

export const poseName = (pose: number): string =>
  pose === 4 ? "flipped" : `${pose > 4 ? "flip, " : ""}${(pose % 4) * 90}°`;

/** Sizes a piece's text to fit an area, in a monospace font of the usual proportions. */
export function fitText(element: HTMLElement, text: string, width: number, height: number): void {
  const rows = text.split("\n");
  const columns = Math.max(...rows.map((row) => row.length));
  element.textContent = text;
  element.style.fontSize = `${Math.min(14, width / columns / 0.61, height / rows.length / 1.15)}px`;
}
