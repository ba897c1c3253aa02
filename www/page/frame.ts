// frame.html: the figure in a link, for an iframe. The query holds attributes such as `panels`.
import { decodeLink } from "../api/links.js";
import { h } from "../element/dom.js";
import { define, figures } from "../element/tile-glass.js";

define();
const query = new URLSearchParams(location.search);
const attributes = Object.fromEntries(
  ["panels", "readonly", "theme"].map((name) => [name, query.get(name) ?? undefined]),
);
const main = document.querySelector("main") as HTMLElement;

async function show(): Promise<void> {
  try {
    const state = await decodeLink(location.href);
    const element = h("tile-glass", { ...attributes, playground: "index.html" });
    main.replaceChildren(element);
    figures.get(element)?.load(state);
  } catch (error) {
    main.replaceChildren(h("p", { role: "alert" }, (error as Error).message));
  }
}

// The frame cannot know who embeds it, and these messages hold nothing private.
const post = (message: object): void => parent.postMessage(message, "*");
new ResizeObserver(() =>
  post({ type: "tileglass:height", height: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);
main.addEventListener("outcome", (event) => post({ type: "tileglass:outcome", ...(event as CustomEvent).detail }));
addEventListener("hashchange", show);
void show();
