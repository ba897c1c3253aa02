// Drawing on the board. Rust turns a stroke into new text; this file only collects the stroke.
import { Solution } from "../api/engine.js";
import { button, fill, h, iconButton, setAttributes, watcher } from "../element/dom.js";
import type { Brush, Figure, View } from "../element/figure.js";
import type { Drawn, Point, Tool } from "../generated/types.js";
import { notify } from "./notices.js";

const PENCIL = "M4 16l1-4 8-8 3 3-8 8zM11 6l3 3";
const ERASER = "M8 16l-4-4 8-8 5 5-7 7zM7 9l5 5M8 16h8";
const TOOLS: Record<"tiles" | "pieces", [tool: Tool, label: string, icon: string][]> = {
  tiles: [
    ["erase", "Erase squares", ERASER],
    ["move", "Move a tile", "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2"],
    ["turn", "Turn a tile", "M16 4v4h-4M15.5 8A6 6 0 1016 11"],
    ["flip", "Flip a tile", "M10 3v14M7 6l-4 8h4zM13 6l4 8h-4z"],
  ],
  pieces: [
    ["box", "Drag out a box", "M4 5h12v10H4z"],
    ["wall", "Drag out a wall", "M3 10h14M3 8v4M17 8v4"],
    ["erase", "Erase a wall, or drag over an area", ERASER],
  ],
};

/** Shows a stroke as it grows, by working it out again from the text that it started on. */
class Pen implements Brush {
  readonly isInstant: boolean;
  #base: Solution | undefined;
  #points: number[] = [];
  #drawn: Drawn | undefined;
  /** How far the stroke has so far pushed the grid, by growing it up or to the left. */
  #shift: Point = { x: 0, y: 0 };
  #hasEdited = false;

  constructor(
    readonly figure: Figure,
    readonly tool: Tool,
    readonly paint = 0,
  ) {
    this.isInstant = tool === "turn" || tool === "flip";
  }

  start(at: Point): void {
    const { solution, text, options } = this.figure;
    this.#base = solution && new Solution(text, options);
    [this.#points, this.#drawn, this.#shift, this.#hasEdited] = [[], undefined, { x: 0, y: 0 }, false];
    this.extend(at);
  }

  extend(at: Point): void {
    const snap = this.figure.isTiles ? Math.floor : Math.round;
    const [x, y] = [snap(at.x) - this.#shift.x, snap(at.y) - this.#shift.y];
    if (!this.#base || (x === this.#points.at(-2) && y === this.#points.at(-1))) return;
    this.#points.push(x, y);
    this.#drawn = this.#base.use((solved) => solved.draw(this.tool, Int32Array.from(this.#points), this.paint));
    this.#show(this.#drawn && "edited" in this.#drawn ? this.#drawn.edited : undefined);
  }

  finish(): void {
    const { figure } = this;
    const [drawn, before] = [this.#drawn, figure.text];
    if (drawn && "converted" in drawn) {
      const options = { ...figure.options, read: undefined, empty: undefined, separator: undefined };
      const run = (): void =>
        void (
          figure.text === before && figure.replace({ text: drawn.converted.text, options, exercise: figure.exercise })
        );
      notify("That stroke does not fit the way this text is written, so nothing was changed.", {
        label: "Convert to a plain grid and draw",
        run,
      });
    } else {
      notify(drawn && "refused" in drawn ? drawn.refused : "");
    }
    if (this.#hasEdited && figure.text === this.#base?.text) figure.history.past.pop();
    this.#base?.free();
    this.#base = undefined;
  }

  cancel(): void {
    this.#drawn = undefined;
    this.#show();
    this.finish();
  }

  #show(result?: { text: string; shift: Point }): void {
    const { figure } = this;
    const { text = this.#base?.text ?? figure.text, shift = { x: 0, y: 0 } } = result ?? {};
    if (text === figure.text) return;
    figure.edit({ text }, this.#hasEdited);
    figure.pan({ x: shift.x - this.#shift.x, y: shift.y - this.#shift.y });
    [this.#shift, this.#hasEdited] = [shift, true];
  }
}

export function drawingView(figure: Figure): View & { opener: HTMLElement } {
  const element = h("div", { class: "bar tools", role: "group", "aria-label": "Drawing tools", hidden: true });
  const opener = button("Draw", toggle, PENCIL);
  const changed = watcher();
  const paints = () => figure.ask((solved) => solved.paints()) ?? [];

  function toggle(): void {
    if (figure.brush) figure.view({ brush: undefined, camera: undefined });
    else take(figure.isTiles ? "paint" : "box", paints()[0]?.symbol);
  }

  function take(tool: Tool, paint?: number): void {
    figure.view({ brush: new Pen(figure, tool, paint), selection: [], step: undefined, spread: 0, leak: undefined });
  }

  function render(): void {
    if (figure.brush && !figure.editable) figure.view({ brush: undefined });
    const pen = figure.brush as Pen | undefined;
    const colors = pen && figure.isTiles ? paints() : [];
    if (!changed(pen, figure.editable, figure.isTiles, JSON.stringify(colors))) return;
    setAttributes(opener, { hidden: !figure.editable, "aria-pressed": !!pen });
    const isOpening = element.hidden && !!pen;
    element.hidden = !pen;
    const swatches = colors.map(({ symbol, text, color }) => {
      const swatch = button(text, () => take("paint", symbol));
      setAttributes(swatch, {
        class: "swatch",
        "aria-label": `Paint ${text}`,
        "aria-pressed": pen?.tool === "paint" && pen.paint === symbol,
      });
      swatch.style.setProperty("--paint", color);
      return swatch;
    });
    const tools = TOOLS[figure.isTiles ? "tiles" : "pieces"].map(([tool, label, icon]) => {
      const choice = iconButton(label, () => take(tool), icon);
      if (!figure.isTiles) choice.append(tool.replace(/./, (first) => first.toUpperCase()));
      setAttributes(choice, { class: figure.isTiles ? "bare" : undefined, "aria-pressed": pen?.tool === tool });
      return choice;
    });
    const hadFocus = element.matches(":focus-within");
    fill(element, ...swatches, ...tools);
    if (isOpening) element.scrollIntoView({ block: "nearest" });
    if (hadFocus) element.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  return { element, opener, render };
}
