// What the playground and compare.js agree on.
import type { Options, Problem } from "../generated/types.js";

/** The grid on show, as a plain one, with its rules. */
export interface Subject {
  text: string;
  options: Options;
  problem?: Problem;
}

/** Renders the dialog's body into an element, or with no subject takes it away. */
export type Mount = (parent: HTMLElement, subject?: Subject) => void;

declare global {
  interface Window {
    /** compare.js sets it. It is a classic script, so that it loads from a file too. */
    tileglassCompare?: Promise<Mount>;
  }
}
