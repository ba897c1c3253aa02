// A card for each distinct tile or each piece. It shows a page at a time, so its size never matters.
import { copyText, fill, h, icon, iconButton, setAttributes, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";
import { ICONS } from "../icons.js";
import { fitText, paintPortrait } from "../portrait.js";

const PICTURE = { width: 112, height: 84 };

interface CardView {
  element: HTMLElement;
  show(index: number): void;
  highlight(): void;
}

function cardView(figure: Figure): CardView {
  const canvas = h("canvas", { "aria-hidden": true });
  const [text, badge] = [h("span", { class: "text", "aria-hidden": true }), h("span", { class: "badge" })];
  const [title, measures] = [h("strong"), h("span", { class: "measures" })];
  const picture = h("span", { class: "picture" }, canvas, text);
  const face = h(
    "button",
    { type: "button", class: "face" },
    picture,
    h("span", { class: "title" }, badge, title),
    measures,
  );
  const copy = iconButton("Copy", () => void copyRegion(), ICONS.copy);
  const element = h("li", { class: "card", part: "card" }, face, copy);
  let region = 0;
  const exists = (): boolean => region < (figure.solution?.count ?? 0);

  async function copyRegion(): Promise<void> {
    const copied = await copyText(figure.ask((solved) => solved.region(region)?.text) ?? "", copy);
    figure.view({ announcement: copied ? `Copied ${title.textContent}` : "This page does not allow copying." });
    fill(copy, icon(copied ? ICONS.done : ICONS.close));
    setTimeout(() => fill(copy, icon(ICONS.copy)), 1200);
  }

  function show(index: number): void {
    const card = figure.ask((solved) => solved.card(index));
    if (!card) return;
    region = card.region;
    const hue = figure.ask((solved) => solved.hue(region)) ?? "";
    element.style.setProperty("--hue", hue);
    title.textContent = card.title;
    badge.textContent = figure.isTiles ? `×${card.copies.toLocaleString("en")}` : "";
    measures.textContent = card.measures;
    setAttributes(copy, { "aria-label": `Copy the text of ${card.title}` });
    canvas.hidden = !figure.isTiles;
    fitText(text, card.preview, PICTURE.width, PICTURE.height);
    if (figure.isTiles) paintPortrait(figure, canvas, PICTURE.width, PICTURE.height, region);
  }

  function highlight(): void {
    const { selection, pointed } = figure;
    figure.ask((solved) => {
      const isTwin = (other?: number): boolean =>
        exists() && other !== undefined && other < solved.count() && solved.classOf(other) === solved.classOf(region);
      setAttributes(face, {
        "aria-pressed": selection.some((other) => (figure.isTiles ? isTwin(other) : other === region)),
      });
      element.classList.toggle("lit", isTwin(pointed) || (selection.length === 1 && isTwin(selection[0])));
    });
  }

  face.addEventListener("click", () => exists() && figure.pick(region));
  for (const name of ["pointerenter", "focus"]) face.addEventListener(name, () => figure.view({ pointed: region }));
  for (const name of ["pointerleave", "blur"]) face.addEventListener(name, () => figure.view({ pointed: undefined }));
  return { element, show, highlight };
}

export function galleryView(figure: Figure): View {
  const list = h("ul", { "aria-label": "Gallery" });
  const range = h("span", { class: "place" });
  const turn = (label: string, path: string, to: () => number): HTMLElement =>
    iconButton(
      label,
      () => {
        first = to();
        figure.view();
      },
      path,
    );
  const backwards = [turn("First cards", ICONS.first, () => 0), turn("Previous cards", ICONS.back, () => first - size)];
  const forwards = [turn("Next cards", ICONS.forward, () => first + size), turn("Last cards", ICONS.last, () => total)];
  const pager = h("div", { class: "pager" }, ...backwards, range, ...forwards);
  const element = h("div", { class: "gallery", part: "gallery", hidden: true }, list, pager);
  const cards: CardView[] = [];
  const [changed, selected, measured, highlighted] = [watcher(), watcher(), watcher(), watcher()];
  let [first, size, total] = [0, 1, 0];

  function showPage(): void {
    const count = Math.min(size, total - first);
    while (cards.length < count) cards.push(cardView(figure));
    for (const card of cards.splice(count)) card.element.remove();
    for (const [i, card] of cards.entries()) {
      if (!card.element.parentNode) list.append(card.element);
      card.show(first + i);
    }
    pager.hidden = total <= size;
    range.textContent = `${(first + 1).toLocaleString("en")}–${(first + count).toLocaleString("en")} of ${total.toLocaleString("en")}`;
    for (const button of backwards) setAttributes(button, { "aria-disabled": first === 0 });
    for (const button of forwards) setAttributes(button, { "aria-disabled": first + size >= total });
  }

  function render(): void {
    const { solution, selection, layouts } = figure;
    total = figure.concealed || !figure.panels.has("gallery") ? 0 : (figure.ask((solved) => solved.cardCount()) ?? 0);
    element.hidden = total === 0;
    if (measured(layouts, total > 0)) {
      const columns = getComputedStyle(list).gridTemplateColumns.split(" ").length;
      size = columns * (columns > 2 ? 2 : 3);
    }
    const latest = selection.at(-1);
    if (selected(selection) && latest !== undefined) first = figure.ask((solved) => solved.cardOf(latest)) ?? 0;
    first = Math.floor(Math.max(0, Math.min(first, total - 1)) / size) * size;
    const isNew = changed(solution, total, first, size, devicePixelRatio);
    if (isNew) showPage();
    if (highlighted(selection, figure.pointed) || isNew) for (const card of cards) card.highlight();
  }

  return { element, render, canWait: true };
}
