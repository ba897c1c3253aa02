// The playground: one <tile-glass>, with what only a whole page needs added to it.
import { closeButton } from "../element/dom.js";
import type { Figure } from "../element/figure.js";
import { directionOf } from "../element/history.js";
import { define, figures } from "../element/tile-glass.js";
import { drawingView } from "./drawing.js";
import { followAddress } from "./navigation.js";
import { notices } from "./notices.js";
import { rulesView } from "./rules.js";
import figureStyles from "./styles/figure.css";
import { toolbarView } from "./toolbar.js";
import { Workspace } from "./workspace.js";

define();
const element = document.querySelector("tile-glass") as HTMLElement;
const root = element.shadowRoot as ShadowRoot;
const figure = figures.get(element) as Figure;
const workspace = new Workspace(figure);
const [toolbar, rules, drawing] = [toolbarView(workspace), rulesView(figure), drawingView(figure)];

const sheet = new CSSStyleSheet();
sheet.replaceSync(figureStyles);
root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
root.querySelector(".actions")?.append(rules.opener);
root.querySelector("header")?.after(rules.element);
root.querySelector(".exercise")?.append(closeButton("Leave the exercise", () => workspace.leaveExercise()));
root.querySelector(".board .bar")?.prepend(drawing.opener);
root.querySelector(".board")?.append(drawing.element);
document.querySelector(".brand")?.after(toolbar.element);
document.body.append(notices);
figure.views.push(toolbar, rules, drawing);

// After a menu or a button the focus is outside the figure, and undo should still work.
document.addEventListener("keydown", (event) => {
  const direction = directionOf(event);
  if (!direction || event.target === element || document.querySelector("dialog")) return;
  figure.travel(direction);
  event.preventDefault();
});

void followAddress(workspace).then(() => element.removeAttribute("hidden"));

try {
  navigator.serviceWorker.register("sw.js").catch(() => {});
} catch {
  // From a file, a sandbox or plain HTTP the page works all the same, but only while it can be reached.
}
