import { tileGlassClass } from "./tile-glass.js";
import { tileRefClass } from "./tile-ref.js";

/** Registers both elements. It does nothing in Node, or where another copy of the script came first. */
export function define(): void {
  if (typeof customElements === "undefined" || customElements.get("tile-glass")) return;
  customElements.define("tile-glass", tileGlassClass());
  customElements.define("tile-ref", tileRefClass());
}
