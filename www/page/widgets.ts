// The page's menus, dialogs and fields.
import { button, closeButton, copyText, fill, h, icon, setAttributes } from "../element/dom.js";

const CHEVRON = "M6 8l4 4 4-4";

/** A button that folds out a list, which is made anew each time. */
export function menu(label: string, items: () => (HTMLElement | false)[]): HTMLElement {
  const list = h("div", { class: "menu-list", hidden: true });
  const opener = button(label, () => toggle(list.hidden));
  const element = h("div", { class: "menu" }, opener, list);
  opener.append(icon(CHEVRON));

  function toggle(open: boolean): void {
    if (open) fill(list, ...items());
    list.hidden = !open;
    setAttributes(opener, { "aria-expanded": open });
    list.style.translate = "";
    const overflow = list.getBoundingClientRect().right + 12 - document.documentElement.clientWidth;
    if (overflow > 0) list.style.translate = `${-overflow}px`;
  }

  function close(): void {
    toggle(false);
    opener.focus();
  }

  // It closes before the item acts, so that a dialog has the opener to give the focus back to.
  list.addEventListener("click", ({ target }) => (target as Element).closest("button, a") && close(), {
    capture: true,
  });
  element.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [opener, ...list.querySelectorAll<HTMLElement>("button:enabled, a")];
    if (event.key === "Escape") close();
    if (!step || list.hidden) return;
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    event.preventDefault();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => list.hidden || event.composedPath().includes(element) || toggle(false));
  }
  setAttributes(opener, { "aria-expanded": false });
  return element;
}

export function dialog(title: string, ...children: (HTMLElement | false)[]): HTMLDialogElement {
  const close = closeButton("Close", () => element.close());
  const element = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog" }, h("div", { class: "dialog-title" }, h("h2", {}, title), close), ...children),
  );
  element.addEventListener("close", () => element.remove());
  element.addEventListener("mousedown", ({ target }) => target === element && element.close());
  document.body.append(element);
  element.showModal();
  return element;
}

export function select<Value extends string>(choices: Record<Value, string>, value?: string): HTMLSelectElement {
  const options = Object.entries<string>(choices).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  return h("select", {}, ...options);
}

export const field = (label: string, control: HTMLElement): HTMLElement =>
  h("label", { class: "field" }, h("span", {}, label), control);

export function checkbox(label: string, checked: boolean): { element: HTMLElement; input: HTMLInputElement } {
  const input = h("input", { type: "checkbox", checked });
  return { element: h("label", { class: "check" }, input, label), input };
}

/** Buttons of which one is pressed. `show` marks that one. */
export function segments<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  choose: (value: Value) => void,
): { element: HTMLElement; show(value: Value): void } {
  const buttons = Object.entries<string>(choices).map(
    ([value, text]) => [value, button(text, () => choose(value as Value))] as const,
  );
  return {
    element: h(
      "div",
      { class: "segments", role: "group", "aria-label": label },
      ...buttons.map(([, element]) => element),
    ),
    show(chosen) {
      for (const [value, element] of buttons) setAttributes(element, { "aria-pressed": value === chosen });
    },
  };
}

/** Copies a text, and says in `report` how that went. */
export async function copyAndReport(text: string, near: Element, report: Element, what: string): Promise<void> {
  report.textContent = (await copyText(text, near))
    ? `${what} copied.`
    : "This browser did not allow copying. Select the text, or download it.";
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
