// dist/embed.js: registers <tile-glass>, and turns Markdown's `tiles` and `pieces` blocks into figures.
import { watchBlocks } from "./blocks.js";
import { defaults, define } from "./tile-glass.js";

/** Marks the element's class, which a second copy of this script can see too. */
const WATCHING = Symbol.for("tileglass.blocks");

defaults.playground = globalThis.document?.currentScript?.dataset.playground;
define();
const registered = globalThis.customElements?.get("tile-glass");
if (registered && !(WATCHING in registered)) {
  Object.assign(registered, { [WATCHING]: true });
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", watchBlocks);
  else watchBlocks();
}
