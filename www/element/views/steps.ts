// Plays the textbook algorithm, a sentence at a time.
import { closeButton, fill, h, icon, iconButton, setAttributes, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";
import { ICONS } from "../icons.js";
import { fitText, portrait, poseName } from "../portrait.js";

/** Long enough to read a sentence. */
const BEAT = 2400;

export function stepsView(figure: Figure): View {
  const sentence = h("p", { class: "sentence", "aria-live": "polite" });
  const forms = h("div", { class: "forms" });
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  const counter = h("span", { class: "place" });
  const play = iconButton("Play", () => setPlaying(!timer), ICONS.play);
  const back = iconButton("Previous step", () => go((figure.step ?? 0) - 1), ICONS.back);
  const forward = iconButton("Next step", () => go((figure.step ?? 0) + 1), ICONS.forward);
  const close = closeButton("Close the steps", () => {
    element.parentElement?.querySelector<HTMLElement>(".actions [aria-pressed]")?.focus({ preventScroll: true });
    figure.view({ step: undefined });
  });
  const controls = h("div", { class: "controls" }, back, play, forward, slider, counter);
  const element = h(
    "div",
    { class: "steps strip", part: "steps", hidden: true },
    h("div", { class: "words" }, controls, sentence),
    forms,
    close,
  );
  const changed = watcher();
  let timer = 0;
  let last = 0;

  function go(step: number): void {
    setPlaying(false);
    figure.view({ step: Math.max(0, Math.min(step, last)) });
  }

  function setPlaying(playing: boolean): void {
    if (playing === !!timer) return;
    clearInterval(timer);
    timer = playing ? window.setInterval(advance, BEAT) : 0;
    const label = playing ? "Pause" : "Play";
    setAttributes(play, { title: label, "aria-label": label });
    fill(play, icon(playing ? ICONS.pause : ICONS.play));
    if (playing) figure.view({ step: figure.step === last ? 0 : (figure.step ?? 0) + 1 });
  }

  function advance(): void {
    if (figure.step === undefined || figure.step >= last || !figure.isAwake) setPlaying(false);
    else figure.view({ step: figure.step + 1 });
  }

  function render(): void {
    const { solution, step: index, concealed } = figure;
    if (!changed(solution, index, concealed, devicePixelRatio)) return;
    const step = index === undefined || concealed ? undefined : figure.ask((solved) => solved.step(index));
    const isOpening = element.hidden && !!step;
    element.hidden = !step;
    if (!step) setPlaying(false);
    if (!step || index === undefined) return;
    last = (figure.ask((solved) => solved.stepCount()) ?? 1) - 1;
    if (index === last) setPlaying(false);
    counter.textContent = `Step ${(index + 1).toLocaleString("en")} of ${(last + 1).toLocaleString("en")}`;
    setAttributes(slider, { max: last, "aria-valuetext": counter.textContent });
    slider.valueAsNumber = index;
    setAttributes(back, { "aria-disabled": index === 0 });
    setAttributes(forward, { "aria-disabled": index === last });
    sentence.textContent = step.sentence;
    // Opened by its button, it may be below the fold. Opened by the author, it must not move the page.
    if (isOpening && element.parentElement?.querySelector(".actions :focus")) {
      play.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    }
    const caption = (region: number, pose: number): string =>
      step.phase === "match" || step.phase === "crop" ? `Tile ${region + 1}` : poseName(pose);
    const text = h("span", { class: "text", "aria-hidden": true });
    fitText(text, step.text, 240, 96);
    fill(
      forms,
      ...step.forms.map(({ region, pose, chosen }) => portrait(figure, region, pose, caption(region, pose), chosen)),
      !!step.text && text,
    );
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  return { element, render };
}
