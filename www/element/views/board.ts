// The regions drawn large.
import type { Point } from "../../generated/types.js";
import { fit, type Lens, reveal, shift, toPixels } from "../camera.js";
import { blankContext, button, h, iconButton, prefersStillness, setAttributes, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";
import { followKeys, followPointers, type Surface } from "../gestures.js";
import { ICONS } from "../icons.js";

/** One region travels to the other, and rests there before it goes. */
const [TRAVEL, REST] = [1500, 700];
const KEYS = "Arrow keys move. N and P go to the next and previous region. Enter selects. Plus, minus and 0 zoom.";

export function boardView(figure: Figure): View {
  const canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": `Board. ${KEYS}` });
  const caption = h("p", { class: "caption" });
  const letters = button("Letters", () => figure.view({ byLetter: !figure.byLetter }));
  letters.title = "Colour the squares by their letters";
  const slider = h("input", { type: "range", min: 0, max: 100, value: 0 });
  const spread = h("label", { class: "spread" }, "Pull apart", slider);
  const zoomOut = iconButton("Zoom out", () => surface.zoom(2 / 3), ICONS.minus);
  const zoomIn = iconButton("Zoom in", () => surface.zoom(1.5), ICONS.plus);
  const fitAll = iconButton("Fit to the board", () => figure.view({ camera: undefined }), ICONS.fit);
  const [painted, paired, stepped, framed, resized] = [watcher(), watcher(), watcher(), watcher(), watcher()];
  let fitted = fit([], 1, 1, 1, 0);
  let departure = Number.NEGATIVE_INFINITY;

  const surface: Surface = {
    canvas,
    lens: (): Lens =>
      figure.camera ? { ...fitted, x: figure.camera.x, y: figure.camera.y, scale: figure.camera.scale } : fitted,
    zoom(factor, from: Point = { x: fitted.width / 2, y: fitted.height / 2 }, to = from) {
      figure.view({ camera: shift(surface.lens(), from, to, factor, fitted.scale / 4) });
    },
  };
  followPointers(figure, surface);
  followKeys(figure, surface);
  slider.addEventListener("input", () => figure.view({ spread: slider.valueAsNumber, step: undefined }));

  function frame(): void {
    // Measuring forces a layout, so it is done only after a resize.
    const { width, height } = resized(figure.layouts)
      ? { width: canvas.clientWidth, height: canvas.clientHeight }
      : fitted;
    const extent = figure.ask((solved) => solved.extent(figure.look.spread));
    // A brush needs room beyond the grid. A diagram brings its own margin of outer gaps.
    if (extent)
      fitted = fit(
        extent,
        width,
        height,
        figure.isTiles ? 1 : 2,
        figure.brush ? Math.min(64, width / 12, height / 8) : figure.isTiles ? 20 : 6,
      );
    else fitted = { ...fitted, width, height };
  }

  function paint(progress: number): void {
    const [lens, { look }] = [surface.lens(), figure];
    const context = blankContext(canvas, lens.width, lens.height);
    const [a, b] = look.selection;
    figure.ask((solved) => {
      solved.paintBoard(context, lens, look);
      if (progress <= 1 && a !== undefined && b !== undefined)
        solved.paintMove(context, lens, a, b, progress ** 2 * (3 - 2 * progress));
    });
    if (figure.cursor) {
      // A brush on a diagram works at characters, which lie at the corners of the board's cells.
      const inset = figure.brush && !figure.isTiles ? 0.9 : 0.4;
      const { x, y } = toPixels(lens, { x: figure.cursor.x - inset, y: figure.cursor.y - inset });
      Object.assign(context, { strokeStyle: getComputedStyle(canvas).outlineColor, lineWidth: 3 });
      context.strokeRect(x, y, Math.max(lens.scale, 4), Math.max(lens.scale * lens.aspect, 4));
    }
  }

  function render(): void {
    if (!figure.panels.has("board")) return;
    const { solution, layouts, brush, concealed, selection, step, leak } = figure;
    if (framed(solution, layouts, figure.spread, !brush, concealed)) frame();
    if (stepped(step) && step !== undefined && figure.camera) {
      const first = figure.ask((solved) => solved.firstCell(solved.step(step).region));
      if (first) figure.camera = reveal(surface.lens(), first);
    }
    const isPair = selection.length === 2 && figure.spread === 0;
    if (solution && paired(selection, figure.replays) && isPair && !prefersStillness()) departure = performance.now();
    const elapsed = isPair ? performance.now() - departure : Number.POSITIVE_INFINITY;
    const progress = elapsed < TRAVEL + REST ? Math.min(elapsed / TRAVEL, 1) : 2;
    if (progress <= 1) figure.view();
    if (
      !painted(
        solution,
        fitted,
        figure.camera,
        figure.cursor,
        progress,
        figure.dark,
        figure.byLetter,
        selection,
        figure.pointed,
        step,
        leak,
        brush,
      )
    )
      return;
    paint(progress);

    const isLeaking =
      leak &&
      !concealed &&
      !figure.spread &&
      step === undefined &&
      figure.ask((solved) => solved.leaks(leak.x, leak.y));
    caption.textContent = isLeaking ? "No piece here: it leaks to the outside." : "";
    // Until somebody zooms or draws, a finger on the board scrolls the page.
    canvas.className = brush ? "drawing" : figure.camera ? "zoomed" : "";
    setAttributes(letters, { hidden: !figure.isTiles || concealed, "aria-pressed": figure.byLetter });
    setAttributes(fitAll, { "aria-disabled": !figure.camera });
    spread.hidden = concealed || !!brush || !figure.ask((solved) => solved.canSpread());
    slider.valueAsNumber = figure.spread;
  }

  const bar = h("div", { class: "bar" }, letters, spread, h("span", { class: "zoom" }, zoomOut, zoomIn, fitAll));
  return {
    element: h("div", { class: "board pane", part: "board" }, h("div", { class: "sheet" }, canvas, caption), bar),
    render,
  };
}
