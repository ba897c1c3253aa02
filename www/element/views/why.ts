// What there is to say of the selected region, or of the selected pair.
import { button, closeButton, fill, h, prefersStillness, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";
import { ICONS } from "../icons.js";
import { portrait, poseName } from "../portrait.js";

export function whyView(figure: Figure): View {
  const sentence = h("p", { class: "sentence" });
  const [choices, forms] = [h("div", { class: "choices" }), h("div", { class: "forms" })];
  const close = closeButton("Clear the selection", () => {
    element.parentElement?.querySelector<HTMLElement>("canvas[tabindex]")?.focus({ preventScroll: true });
    figure.view({ selection: [] });
  });
  const element = h(
    "div",
    { class: "why strip", part: "why", hidden: true },
    h("div", { class: "words" }, sentence, choices),
    forms,
    close,
  );
  const changed = watcher();

  function describe(region: number): void {
    const { sentence: words = "", relatives = [] } = figure.ask((solved) => solved.detail(region)) ?? {};
    sentence.textContent = words;
    const offers = relatives.map((other) =>
      button(other.label, () => figure.view({ selection: [region, other.region] })),
    );
    const canCompare = (figure.solution?.count ?? 0) > 1;
    fill(choices, canCompare && (offers.length ? "Compare with" : "Select another to compare them."), ...offers);
    fill(forms, ...(figure.isTiles ? [0, 1, 2, 3] : []).map((pose) => portrait(figure, region, pose, poseName(pose))));
  }

  function compare(a: number, b: number): void {
    const move = figure.ask((solved) => solved.compare(a, b))?.move;
    const pose = move ? move.turns + (move.flip ? 4 : 0) : 0;
    sentence.textContent = figure.ask((solved) => solved.verdict(a, b)) ?? "";
    const replay = (): void => figure.view({ replays: figure.replays + 1, spread: 0 });
    fill(
      choices,
      move && figure.panels.has("board") && !prefersStillness() && button("Show the move", replay, ICONS.play),
    );
    const name = (region: number): string => `${figure.isTiles ? "Tile" : "Piece"} ${region + 1}`;
    const sign = (text: string): HTMLElement => h("span", { class: "sign", "aria-hidden": true }, text);
    const fits = move && figure.ask((solved) => solved.compare(a, b))?.relation !== "recolored";
    const moved = pose ? [sign("→"), portrait(figure, a, pose, poseName(pose))] : [];
    fill(forms, portrait(figure, a, 0, name(a)), ...moved, sign(fits ? "=" : "≠"), portrait(figure, b, 0, name(b)));
  }

  function render(): void {
    const { solution, selection, concealed, step } = figure;
    if (!changed(solution, selection, concealed, step === undefined, devicePixelRatio)) return;
    const [a, b] = selection;
    const hadFocus = choices.matches(":focus-within");
    element.hidden = a === undefined || !solution || concealed || step !== undefined;
    if (element.hidden || a === undefined) return;
    if (b === undefined) describe(a);
    else compare(a, b);
    if (hadFocus) (choices.querySelector("button") ?? close).focus();
    // Only for a selection that the reader made, and not for one that the author set.
    if (!(element.getRootNode() as ShadowRoot).activeElement) return;
    figure.view({ announcement: sentence.textContent ?? "" });
    const { top, bottom } = element.getBoundingClientRect();
    if (top > innerHeight || bottom < 0) element.scrollIntoView({ block: "nearest" });
  }

  return { element, render };
}
