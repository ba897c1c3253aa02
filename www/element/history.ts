// Undo and redo. A textarea's own are lost whenever a script sets its text, so figures keep theirs.
import type { State } from "../api/state.js";
import type { Camera } from "../generated/types.js";
import { isCommand } from "./dom.js";

export type Snapshot = Pick<State, "text" | "options" | "exercise">;

/** A stroke can move the whole grid, so going back takes the board's view back too. */
type Moment = Snapshot & { camera?: Pick<Camera, "x" | "y" | "scale"> };

const MOST_STEPS = 500;
const MOST_CHARACTERS = 1 << 25;

export type Direction = "undo" | "redo";

/** The way through history that a key asks for, if any. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  const key = event.key.toLowerCase();
  if (!isCommand(event) || (key !== "z" && key !== "y")) return undefined;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}

export class History {
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];

  /** Remembers what an edit is about to replace. */
  record(before: Moment): void {
    this.past.push(before);
    this.future.length = 0;
    let characters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_STEPS || (characters > MOST_CHARACTERS && this.past.length > 2)) {
      characters -= this.past.shift()?.text.length ?? 0;
    }
  }

  /** The snapshot one step back or forward from the present one, if there is any. */
  travel(present: Moment, direction: Direction): Moment | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const next = from.pop();
    if (next) to.push(present);
    return next;
  }
}
