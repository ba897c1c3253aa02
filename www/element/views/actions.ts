// The buttons beside the answer.
import { readableLink } from "../../api/state.js";
import { button, h, icon, iconButton, setAttributes } from "../dom.js";
import type { Figure, View } from "../figure.js";
import { ICONS } from "../icons.js";

export function actionsView(figure: Figure): View {
  const undo = iconButton("Undo", () => figure.travel("undo"), ICONS.undo);
  const redo = iconButton("Redo", () => figure.travel("redo"), ICONS.redo);
  const reset = iconButton("Reset", () => figure.replace(figure.original), ICONS.reset);
  const steps = button(
    "Steps",
    () => figure.view({ step: figure.step === undefined ? 0 : undefined, selection: [], spread: 0 }),
    ICONS.play,
  );
  const label = "Open in the playground";
  const open = h(
    "a",
    { class: "bare", part: "button", target: "_blank", rel: "noopener", title: label, "aria-label": label },
    icon(ICONS.open),
  );
  // The link holds the whole text, so it is made only when somebody reaches for it.
  for (const type of ["pointerenter", "pointerdown", "focus", "click"]) {
    open.addEventListener(type, () => open.setAttribute("href", `${figure.playground}#${readableLink(figure.state)}`));
  }

  function render(): void {
    const { history, original, panels, concealed, playground } = figure;
    const isEditor = figure.editable && panels.has("editor");
    const isOriginal = figure.holds(original);
    setAttributes(undo, { hidden: !isEditor, "aria-disabled": !history.past.length });
    setAttributes(redo, { hidden: !isEditor, "aria-disabled": !history.future.length });
    setAttributes(reset, { hidden: !isEditor && isOriginal, "aria-disabled": isOriginal });
    setAttributes(steps, {
      hidden: !panels.has("steps") || concealed || !!figure.error,
      "aria-pressed": figure.step !== undefined,
    });
    setAttributes(open, {
      hidden: !playground || figure.readonly,
      href: playground && open.href.startsWith(playground) ? open.href : playground,
    });
  }

  return { element: h("div", { class: "actions", part: "actions" }, undo, redo, reset, open, steps), render };
}
