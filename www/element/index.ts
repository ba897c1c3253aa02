// `tileglass/element`: registers <tile-glass>. It does nothing in Node, or when loaded again.
import { define } from "./tile-glass.js";

export interface TileGlassElement extends HTMLElement {
  /** The text. */
  value: string;
}

/** The `detail` of the `result` event, which follows each solve. */
export interface ResultDetail {
  count: number;
  distinct: number;
}

/** The `detail` of the `outcome` event, which follows each marking of an exercise. */
export interface OutcomeDetail {
  kind: "predict" | "build";
  correct: boolean;
  feedback: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "tile-glass": TileGlassElement;
  }
}

define();
