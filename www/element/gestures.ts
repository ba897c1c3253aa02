// What pointers and keys do on the board: point, select, pan, zoom, or guide a brush.
import type { Point } from "../generated/types.js";
import { type Lens, reveal, shift, toCells } from "./camera.js";
import type { Figure } from "./figure.js";

export interface Surface {
  canvas: HTMLCanvasElement;
  lens(): Lens;
  zoom(factor: number, from?: Point, to?: Point): void;
}

/** A press that moves fewer pixels than this is a click. */
const SLOP = 5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

function regionAt(figure: Figure, at: Point): number | undefined {
  return figure.ask((solved) => solved.regionAt(at.x, at.y, figure.spread));
}

function pointAt(figure: Figure, at: Point): void {
  const pointed = figure.brush ? undefined : regionAt(figure, at);
  const leak = pointed === undefined && !figure.isTiles && !figure.brush ? cellOf(at) : undefined;
  const isSameLeak = leak?.x === figure.leak?.x && leak?.y === figure.leak?.y;
  figure.view({ pointed, leak: isSameLeak ? figure.leak : leak });
}

export function followPointers(figure: Figure, surface: Surface): void {
  const { canvas } = surface;
  const pressed = new Map<number, Point>();
  let gesture: "click" | "pan" | "draw" | undefined;
  const pixel = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const cells = (event: MouseEvent): Point => toCells(surface.lens(), pixel(event));

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixel(event));
    figure.cursor = undefined;
    if (gesture === "draw") figure.brush?.cancel();
    gesture = pressed.size > 1 || event.button === 1 ? "pan" : figure.brush ? "draw" : "click";
    if (gesture !== "draw") return;
    // The board must hold still while the grid grows under the brush.
    figure.view({ camera: surface.lens() });
    figure.brush?.start(cells(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixel(event)];
    if (!from) return pointAt(figure, cells(event));
    if (gesture === "draw") figure.brush?.extend(cells(event));
    if (gesture === "click" && distance(from, to) < SLOP) return;
    pressed.set(event.pointerId, to);
    if (gesture === "draw") return;
    gesture = "pan";
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    const between = (point: Point): Point =>
      other ? { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 } : point;
    if (other) surface.zoom(distance(to, other) / (distance(from, other) || 1), between(from), between(to));
    else if (event.pointerType !== "touch" || figure.camera) figure.view({ camera: shift(surface.lens(), from, to) });
  });

  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId)) return;
    const isDone = event.type === "pointerup";
    if (gesture === "draw") figure.brush?.[isDone ? "finish" : "cancel"]();
    if (gesture === "click" && isDone) {
      figure.pick(regionAt(figure, cells(event)));
      pointAt(figure, cells(event));
    }
    gesture = pressed.size ? "pan" : undefined;
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  // A finger leaves as soon as it lifts, and the leak that it asked for should stay.
  canvas.addEventListener("pointerleave", ({ pointerType }) =>
    figure.view({ pointed: undefined, leak: pointerType === "touch" ? figure.leak : undefined }),
  );

  // A plain wheel scrolls the page. With Ctrl it is a pinch on a touchpad.
  const zoomByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    surface.zoom(2 ** (-Math.max(-50, Math.min(event.deltaY, 50)) / 100), pixel(event));
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}

export function followKeys(figure: Figure, surface: Surface): void {
  let isDrawing = false;

  function moveTo(cursor: Point): void {
    figure.cursor = cursor;
    const [lens, isFitted] = [surface.lens(), !figure.camera];
    const camera = reveal(lens, cursor);
    figure.view({ camera: camera === lens && isFitted ? undefined : camera });
    if (isDrawing) figure.brush?.extend(cursor);
    pointAt(figure, cursor);
    const { pointed } = figure;
    const what =
      pointed === undefined || figure.concealed ? "" : figure.ask((solved) => solved.detail(pointed).sentence);
    figure.view({ announcement: `Row ${Math.floor(cursor.y) + 1}, column ${Math.floor(cursor.x) + 1}. ${what}` });
  }

  function visit(step: number): void {
    const count = figure.concealed ? 0 : (figure.solution?.count ?? 0);
    const here = figure.cursor && regionAt(figure, figure.cursor);
    const first =
      count > 0 && figure.ask((solved) => solved.firstCell(((here ?? -Math.max(step, 0)) + step + count) % count));
    if (first) moveTo({ x: first.x + 0.4, y: first.y + 0.4 });
  }

  function press(at: Point): void {
    const { brush } = figure;
    if (!brush) {
      figure.pick(regionAt(figure, at));
      return;
    }
    figure.view({ camera: surface.lens() });
    if (!isDrawing) brush.start(at);
    isDrawing = !isDrawing && !brush.isInstant;
    if (!isDrawing) brush.finish();
  }

  function abandon(): void {
    if (isDrawing) figure.brush?.cancel();
    isDrawing = false;
  }

  surface.canvas.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const [arrow, at] = [ARROWS[key], figure.cursor];
    const stride = shiftKey ? 8 : 1;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) moveTo(at ? { x: at.x + arrow.x * stride, y: at.y + arrow.y * stride } : { x: 0.4, y: 0.4 });
    else if (key === "n" || key === "p") visit(key === "n" ? 1 : -1);
    else if ((key === "Enter" || key === " ") && at) press(at);
    else if (key === "+" || key === "=" || key === "-") surface.zoom(key === "-" ? 2 / 3 : 1.5);
    else if (key === "0") figure.view({ camera: undefined });
    else if (key === "Escape" && isDrawing) abandon();
    else return;
    event.preventDefault();
  });
  surface.canvas.addEventListener("blur", () => {
    abandon();
    figure.cursor = undefined;
    figure.view({ pointed: undefined, leak: undefined });
  });
}
