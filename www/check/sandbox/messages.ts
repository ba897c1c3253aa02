// What the page and a sandboxed worker say to each other. Each request gets one reply.
import type { Run } from "../run.js";

/** How a problem's solution is called. */
export interface Signature {
  /** The names that its function may have. */
  names: string[];
  /** What the function is given: the text, its rows, or rows of characters or of integers. */
  takes: "text" | "rows" | "characters" | "integers";
}

export type Request =
  | { start: Record<string, Blob> }
  /** `fallback` is the code without types and exports, for when it cannot be parsed as it is. */
  | { load: { code: string; fallback?: string; signature: Signature }; limit: number }
  /** Streaming sends each print at once. That is slow, but it outlives a worker that has to be ended. */
  | { run: string; limit: number; isStreaming: boolean };

/** Code that loaded gives the expression for the function that will be called, and the rest gives a `Run`. */
export type Reply = ({ kind: "ready"; value: string } | Run) & { isSpent?: boolean };

export type Message = (Reply | { kind: "print" }) & { printed: string };
