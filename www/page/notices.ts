// One line above the figure, for what happened outside it: a refused file, a damaged link.
import { button, closeButton, fill, h } from "../element/dom.js";

export const notices = h("div", { class: "notices", role: "alert" });

/** An empty message clears the line. Gives the function that takes this message back, if it still shows. */
export function notify(message: string, action?: { label: string; run(): void }): () => void {
  const act = (): void => {
    notify("");
    action?.run();
  };
  fill(
    notices,
    !!message &&
      h(
        "p",
        {},
        h("span", {}, message),
        action && button(action.label, act),
        closeButton("Dismiss", () => notify("")),
      ),
  );
  const shown = notices.firstChild;
  return () => shown?.remove();
}
