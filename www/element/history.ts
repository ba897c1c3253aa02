// Undo and redo. A textarea's own are lost whenever a script sets its text, so figures keep theirs.
import type { State } from "../api/state.js";

export type Snapshot = Pick<State, "text" | "options" | "exercise">;

const MOST_STEPS = 500;
const MOST_CHARACTERS = 1 << 25;

export class History {
  readonly past: Snapshot[] = [];
  readonly future: Snapshot[] = [];

  /** Remembers what an edit is about to replace. */
  record(before: Snapshot): void {
    this.past.push(before);
    this.future.length = 0;
    let characters = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_STEPS || (characters > MOST_CHARACTERS && this.past.length > 2)) {
      characters -= this.past.shift()?.text.length ?? 0;
    }
  }

  /** The snapshot one step back or forward from the present one, if there is any. */
  travel(present: Snapshot, direction: "undo" | "redo"): Snapshot | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const next = from.pop();
    if (next) to.push(present);
    return next;
  }
}
