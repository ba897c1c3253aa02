// dist/embed.js: registers the elements, and turns Markdown's `tiles` and `pieces` blocks into figures.
import { watchBlocks } from "./blocks.js";
import { define } from "./define.js";
import { defaults } from "./settings.js";

/** Marks the element's class, which a second copy of this script can see too. */
const WATCHING = Symbol.for("tileglass.blocks");

defaults.playground = globalThis.document?.currentScript?.dataset.playground;
define();
const registered = globalThis.customElements?.get("tile-glass");
if (registered && !(WATCHING in registered)) {
  Object.assign(registered, { [WATCHING]: true });
  watchBlocks();
}
