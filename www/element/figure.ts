// The one state of a figure. Views read it and call its methods; they never talk to each other.

import type { AnalysisHandle } from "#engine";
import { Solution } from "../api/engine.js";
import { failure, isFailure, type TileglassError } from "../api/errors.js";
import { init } from "../api/init.js";
import { checkState, compact, type Exercise, type State } from "../api/state.js";
import type { Camera, Look, Note, Options, Point } from "../generated/types.js";
import { type Direction, History, type Snapshot } from "./history.js";

export interface View {
  element: HTMLElement;
  /** Called once a frame while anything changes. A view skips the work that it need not redo. */
  render(): void;
  /** Whether it may wait for a pause while a long text is typed. Redoing it would move the page at each key. */
  canWait?: boolean;
}

/** Takes over the board's pointer and keys, to draw. Points are in the board's cells. */
export interface Brush {
  /** Whether a click is all it needs. */
  isInstant: boolean;
  start(at: Point): void;
  extend(at: Point): void;
  finish(): void;
  cancel(): void;
}

/** What a viewer changes without changing the puzzle. */
type Viewing = Partial<
  Pick<
    Figure,
    | "selection"
    | "pointed"
    | "step"
    | "spread"
    | "byLetter"
    | "leak"
    | "dark"
    | "camera"
    | "cursor"
    | "brush"
    | "announcement"
    | "mark"
    | "replays"
  >
>;

/** The characters past which a text is long, and the milliseconds that make a pause. */
const [LONG_TEXT, PAUSE] = [600, 150];
const READING_OPTIONS = ["puzzle", "join", "neighbors", "empty", "separator", "read"];
const FORBIDDEN =
  "This page does not allow WebAssembly, so the text cannot be solved. Add 'wasm-unsafe-eval' to the script-src of its Content-Security-Policy.";

/**
 * Fires `text` at once whenever the text changes, `edit` when the user changes the puzzle, and `result`
 * or `outcome` for the element to pass on.
 */
export class Figure extends EventTarget {
  text = "";
  options: Options = { puzzle: "tiles" };
  exercise: Exercise | undefined;
  /** What Reset goes back to. */
  original: Snapshot = this.snapshot;
  history = new History();

  selection: number[] = [];
  pointed: number | undefined;
  step: number | undefined;
  spread = 0;
  byLetter = false;
  leak: Point | undefined;
  /** Absent while the board fits everything. */
  camera: Pick<Camera, "x" | "y" | "scale"> | undefined;
  /** The place on the board, in cells, that the arrow keys move. */
  cursor: Point | undefined;
  brush: Brush | undefined;
  /** A range of the text for the editor to go to. */
  mark: { start: number; end: number } | undefined;
  /** Counts requests to see the selected pair's move again. */
  replays = 0;
  /** For a screen reader. */
  announcement = "";

  dark = false;
  readonly = false;
  playground: string | undefined;
  panels = new Set<string>();
  /** Counts changes of size, density and font, after which canvases are painted again. */
  layouts = 0;

  solution: Solution | undefined;
  notes: Note[] = [];
  error: TileglassError | undefined;
  /** When the user last changed the puzzle. */
  editedAt = Number.NEGATIVE_INFINITY;

  views: View[] = [];
  #isAwake = false;
  #isReady = false;
  #isStale = true;
  #frame = 0;
  #pause = 0;

  get snapshot(): Snapshot {
    return { text: this.text, options: this.options, exercise: this.exercise };
  }

  get state(): State {
    return compact({
      ...this.snapshot,
      selection: this.selection.length ? this.selection : undefined,
      step: this.step,
    });
  }

  /** Whether the figure holds this very puzzle. */
  holds({ text, options, exercise }: Snapshot): boolean {
    return text === this.text && JSON.stringify([options, exercise]) === JSON.stringify([this.options, this.exercise]);
  }

  get isTiles(): boolean {
    return this.options.puzzle !== "pieces";
  }

  /** Whether the answer is still to be guessed. */
  get concealed(): boolean {
    return this.exercise?.kind === "predict" && this.exercise.guess === undefined;
  }

  get editable(): boolean {
    return !this.readonly && this.exercise?.kind !== "predict";
  }

  get look(): Look {
    const { dark, concealed, byLetter, selection, pointed, step, spread, leak } = this;
    const look = { dark, concealed, byLetter, selection, pointed, step, spread, leak, ruled: !!this.brush };
    return concealed
      ? { ...look, byLetter: false, selection: [], pointed: undefined, step: undefined, spread: 0 }
      : look;
  }

  /** Shows another puzzle, which Reset then goes back to. `edited` is the user's version of its text. */
  load({ text, options, exercise, selection = [], step }: State, edited = text): void {
    const start = normalize((exercise?.kind === "build" ? exercise.start : undefined) ?? text);
    const task = exercise?.kind === "build" ? { ...exercise, start } : exercise;
    this.original = { text: start, options, exercise: task?.kind === "predict" ? { ...task, guess: undefined } : task };
    this.#take({ text: normalize(edited), options, exercise: task });
    this.view({ selection, step, spread: 0, camera: undefined });
  }

  /** Changes the puzzle, as one step to undo or as more of the last one. */
  edit(change: Partial<Snapshot>, continues = false): void {
    const next = { ...this.snapshot, ...change };
    next.text = normalize(next.text);
    if (this.holds(next)) return;
    if (!continues) this.history.record({ ...this.snapshot, camera: this.camera });
    this.#take(next);
    this.#tell();
  }

  /** Swaps the whole puzzle for another, as a step to undo. */
  replace(snapshot: Snapshot): void {
    this.edit({ exercise: undefined, ...snapshot });
    this.view({ camera: undefined, step: undefined, spread: 0, selection: [] });
  }

  setOptions(change: Partial<Options>): void {
    this.edit({ options: compact({ ...this.options, ...change }) });
  }

  travel(direction: Direction): void {
    const snapshot = this.history.travel({ ...this.snapshot, camera: this.camera }, direction);
    if (!snapshot) return;
    this.#take(snapshot);
    this.#tell();
  }

  view(change: Viewing = {}): void {
    Object.assign(this, change);
    if (this.#isAwake) this.#frame ||= requestAnimationFrame(() => this.#render());
  }

  /** Keeps the board still while the cells under it move by this much. */
  pan(by: Point): void {
    const move = <Place extends Point>(place?: Place): Place | undefined =>
      place && { ...place, x: place.x + by.x, y: place.y + by.y };
    this.view({ camera: move(this.camera), cursor: move(this.cursor) });
  }

  /** A first region is selected, a second is compared with it, and a third starts again. */
  pick(region: number | undefined): void {
    if (this.concealed) return;
    const kept = this.selection.filter((other) => other !== region);
    if (region === undefined) this.view({ selection: [] });
    else if (this.selection.includes(region)) this.view({ selection: kept });
    else this.view({ selection: kept.length < 2 ? [...kept, region] : [region], step: undefined });
  }

  /** Asks about the present text. If that traps, the figure shows the error and there is no answer. */
  ask<T>(question: (solved: AnalysisHandle) => T): T | undefined {
    if (this.#isStale && this.#isReady) this.#solve();
    try {
      return this.solution?.use(question);
    } catch (error) {
      this.#fail(error);
      this.view();
      return undefined;
    }
  }

  /** A figure works only while it is awake, which is while it is on screen. */
  wake(): void {
    this.#isAwake = true;
    init().then(
      () => {
        this.#isReady = true;
        this.view();
      },
      (error) => {
        const isForbidden =
          typeof WebAssembly === "undefined" || /CSP|security|unsafe-eval|disallowed/i.test(String(error));
        this.error = failure("internal", isForbidden ? FORBIDDEN : `This browser could not start the solver: ${error}`);
        this.view();
      },
    );
  }

  sleep(): void {
    this.#isAwake = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  get isAwake(): boolean {
    return this.#isAwake;
  }

  /** Gives back the wasm memory. The figure solves again if it wakes. */
  release(): void {
    this.sleep();
    this.solution?.free();
    this.solution = undefined;
    this.#isStale = true;
  }

  #take(snapshot: Snapshot): void {
    // Region numbers belong to one reading of one text.
    const reading = (options: Options): string => JSON.stringify(options, READING_OPTIONS);
    const isNewText = snapshot.text !== this.text;
    if (isNewText || reading(snapshot.options) !== reading(this.options)) {
      this.view({ selection: [], pointed: undefined, leak: undefined });
    }
    Object.assign(this, { exercise: undefined }, snapshot);
    this.#isStale = true;
    this.view();
    if (isNewText) this.dispatchEvent(new Event("text"));
  }

  #tell(): void {
    this.editedAt = performance.now();
    this.dispatchEvent(new Event("edit"));
  }

  #solve(): void {
    this.#isStale = false;
    this.solution?.free();
    this.solution = this.error = undefined;
    try {
      checkState(this.state);
      const solution = new Solution(this.text, this.options);
      this.solution = solution;
      this.notes = solution.use((solved) => solved.notes());
      // A listener may edit the figure, which must not happen halfway through a frame.
      const detail = { count: solution.count, distinct: solution.distinct };
      queueMicrotask(() => this.dispatchEvent(new CustomEvent("result", { detail })));
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.solution?.free();
    this.solution = undefined;
    this.notes = [];
    this.error = isFailure(error) ? error : failure("internal", String(error));
  }

  #render(): void {
    this.#frame = 0;
    const steps = this.ask((solved) => solved.stepCount());
    const exists = (region: number): boolean => region < (this.solution?.count ?? 0);
    if (steps !== undefined) {
      if (!this.selection.every(exists)) this.selection = this.selection.filter(exists);
      if (this.step !== undefined) this.step = Math.min(this.step, steps - 1);
    }
    const wait = this.text.length > LONG_TEXT && !this.concealed ? this.editedAt + PAUSE - performance.now() : 0;
    clearTimeout(this.#pause);
    if (wait > 0) this.#pause = window.setTimeout(() => this.view(), wait);
    for (const view of this.views) if (wait <= 0 || !view.canWait) view.render();
  }
}

/** A textarea knows only one line ending, and offsets must agree with it. */
function normalize(text: string): string {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
}
