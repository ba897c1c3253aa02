// Makes elements without parsing HTML, so that text stays text and Trusted Types are content.
import { ICONS } from "./icons.js";

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/** An icon from path data on a 20 x 20 grid. */
export function icon(path: string): SVGElement {
  const [svg, shape] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag)) as [
    SVGElement,
    SVGElement,
  ];
  setAttributes(svg, { viewBox: "0 0 20 20", class: "icon", "aria-hidden": true });
  shape.setAttribute("d", path);
  svg.append(shape);
  return svg;
}

export function button(label: string, onClick: (event: MouseEvent) => void, iconPath?: string): HTMLButtonElement {
  const element = h("button", { type: "button", part: "button" }, iconPath && icon(iconPath), label);
  element.addEventListener("click", onClick);
  return element;
}

export function iconButton(label: string, onClick: (event: MouseEvent) => void, iconPath: string): HTMLButtonElement {
  const element = button("", onClick, iconPath);
  setAttributes(element, { class: "bare", title: label, "aria-label": label });
  return element;
}

export const closeButton = (label: string, onClick: () => void): HTMLButtonElement =>
  iconButton(label, onClick, ICONS.close);

/** Makes a check that is true whenever its arguments differ from those of the call before. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const same = last?.every((value, i) => value === values[i]);
    last = values;
    return !same;
  };
}

/** A cleared context, with one canvas pixel to each device pixel and CSS pixels as its unit. */
export function blankContext(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

export const isCommand = (event: KeyboardEvent): boolean => (event.ctrlKey || event.metaKey) && !event.altKey;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Copies text, and says whether it could. A sandboxed or insecure page has only the old way. */
export async function copyText(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = h("textarea", { class: "unseen" }, text);
    near.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    (near as HTMLElement).focus();
    return copied;
  }
}
