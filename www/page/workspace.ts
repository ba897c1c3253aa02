// The playground's two puzzles, of which the figure shows one. Each keeps its own text and undo.
import type { State } from "../api/state.js";
import type { Figure } from "../element/figure.js";
import { History, type Snapshot } from "../element/history.js";
import type { Puzzle } from "../generated/types.js";
import type { Draft } from "./drafts.js";
import { EXAMPLES, type Example } from "./examples.js";

export const PUZZLES: Puzzle[] = ["tiles", "pieces"];

export function exampleSnapshot(puzzle: Puzzle, example: Example | undefined = EXAMPLES[puzzle][0]): Snapshot {
  return { text: example?.rows.join("\n") ?? "", options: { puzzle, ...example?.options } };
}

export class Workspace {
  /** The puzzle that is not on show. */
  #other = { snapshot: exampleSnapshot("pieces"), original: exampleSnapshot("pieces"), history: new History() };

  constructor(readonly figure: Figure) {}

  get puzzle(): Puzzle {
    return this.figure.isTiles ? "tiles" : "pieces";
  }

  get draft(): Draft {
    const [shown, other] = [this.figure.snapshot, this.#other.snapshot];
    return this.figure.isTiles
      ? { puzzle: "tiles", tiles: shown, pieces: other }
      : { puzzle: "pieces", tiles: other, pieces: shown };
  }

  /** Starts afresh from a draft or the first examples, with a link's puzzle on top if there is one. */
  open(draft?: Draft, link?: State): void {
    const puzzle = link?.options.puzzle ?? draft?.puzzle ?? "tiles";
    const [shown, other] = puzzle === "tiles" ? (["tiles", "pieces"] as const) : (["pieces", "tiles"] as const);
    for (const name of [other, shown]) {
      this.#other = this.#stow();
      const state = name === link?.options.puzzle ? link : (draft?.[name] ?? exampleSnapshot(name));
      this.figure.load(state);
      this.figure.history = new History();
      if (state !== link && !state.exercise) this.figure.original = exampleSnapshot(name);
    }
    this.figure.view({ brush: undefined });
  }

  switchTo(puzzle: Puzzle): void {
    if (puzzle === this.puzzle) return;
    const { snapshot, original, history } = this.#other;
    this.#other = this.#stow();
    this.figure.load(snapshot);
    this.figure.view({ brush: undefined });
    Object.assign(this.figure, { original, history });
    this.figure.dispatchEvent(new Event("edit"));
  }

  /** Puts in a puzzle of either kind, as a step that can be undone. */
  put(snapshot: Snapshot): void {
    this.switchTo(snapshot.options.puzzle);
    this.figure.replace(snapshot);
    // Reset must start an exercise again, and not leave it.
    if (snapshot.exercise) this.figure.load(snapshot);
  }

  leaveExercise(): void {
    this.figure.edit({ exercise: undefined });
    this.figure.original = exampleSnapshot(this.puzzle);
  }

  #stow(): { snapshot: Snapshot; original: Snapshot; history: History } {
    const { snapshot, original, history } = this.figure;
    return { snapshot, original, history };
  }
}
