// `tileglass/element`: registers <tile-glass>. It does nothing in Node, or when loaded again.
/// <reference lib="dom" preserve="true" />
import { reclaimEjected } from "./source.js";
import { define } from "./tile-glass.js";

export interface TileGlassElement extends HTMLElement {
  /** The text. */
  value: string;
  addEventListener<Type extends keyof TileGlassEventMap>(
    type: Type,
    listener: (this: TileGlassElement, event: TileGlassEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

export interface TileGlassEventMap extends HTMLElementEventMap {
  result: CustomEvent<ResultDetail>;
  outcome: CustomEvent<OutcomeDetail>;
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
if (globalThis.document) reclaimEjected();
