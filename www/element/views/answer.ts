// The answer in words, and what other rules would give.
import type { Alternative, Options } from "../../generated/types.js";
import { button, fill, h, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";

/** How long typing must pause before anything that can wait is done. */
const PAUSE = 400;
/** Past this many characters, other rules take long enough to feel, so they wait for a click. */
const EAGER_LIMIT = 100_000;

export function answerView(figure: Figure): View {
  // It changes at each key, so it is not live. The announcer repeats it after a pause.
  const status = h("p", { role: "status", "aria-live": "off", part: "answer", class: "status" });
  const aside = h("p", { class: "aside" });
  const announcer = h("p", { class: "unseen", "aria-live": "polite" });
  const [changed, announced] = [watcher(), watcher()];
  let timer = 0;
  let left: Partial<Options> = {};

  function showAlternatives(): void {
    const found: Alternative[] = [];
    for (let next = figure.ask((s) => s.alternative(0)); next; next = figure.ask((s) => s.alternative(found.length))) {
      found.push(next);
    }
    const links = found.map(({ distinct, label, symmetry, ignoreColors }) => {
      const change = figure.isTiles ? { symmetry, ignoreColors: ignoreColors || undefined } : { symmetry };
      return button(`${distinct.toLocaleString("en")} ${label}`, () => {
        left = { symmetry: figure.isTiles ? "rotate" : "translate", ...figure.options };
        figure.setOptions(change);
      });
    });
    const focused = aside.matches(":focus-within");
    fill(aside, ...links);
    // The focus goes to the way back to the rules that were just left.
    const back = found.findIndex(
      ({ symmetry, ignoreColors }) => symmetry === left.symmetry && ignoreColors === !!left.ignoreColors,
    );
    if (focused) links[Math.max(back, 0)]?.focus();
    aside.inert = false;
  }

  function hint(): string {
    if (figure.solution?.count !== 0 || figure.concealed || !figure.editable) return "";
    const fault = figure.notes.find((note) => note.severity === "warning");
    if (fault) return `Line ${fault.line}: ${fault.message}`;
    return figure.isTiles ? "Type rows of letters, with - for bare table." : "Draw a box with +, - and |.";
  }

  function render(): void {
    const { solution, error, concealed, exercise } = figure;
    if (announced(figure.announcement)) announcer.textContent = figure.announcement;
    if (!changed(solution, error, concealed)) return;
    status.textContent =
      error?.message ?? (concealed ? "What do you predict?" : (figure.ask((solved) => solved.answer()) ?? ""));
    status.classList.toggle("error", !!error);

    const offersRules = !!solution && solution.count > 1 && !exercise && figure.panels.has("answer");
    const isTyping = performance.now() - figure.editedAt < PAUSE;
    const settle = (): void => {
      if (!figure.isAwake) return void changed();
      if (isTyping)
        figure.view({
          announcement: [
            status.textContent,
            concealed ? "" : figure.notes.find((note) => note.severity === "warning")?.message,
          ].join(". "),
        });
      if (offersRules && figure.text.length > EAGER_LIMIT)
        fill(aside, button("What would other rules give?", showAlternatives));
      else if (offersRules) showAlternatives();
      aside.inert = false;
    };
    clearTimeout(timer);
    aside.hidden = !!exercise;
    if (!offersRules) fill(aside, hint());
    // Until typing pauses the old numbers stay, faded, so that the line does not flicker.
    aside.inert = offersRules && isTyping && !aside.matches(":focus-within");
    if (isTyping && !aside.matches(":focus-within")) timer = window.setTimeout(settle, PAUSE);
    else settle();
  }

  return { element: h("div", { class: "answer" }, status, aside, announcer), render };
}
