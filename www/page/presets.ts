// The named problems, and other rules that are worth a button.
import { compact, rulesOf } from "../api/state.js";
import { edit, readingOf } from "../element/model/editing.js";
import { type Action, isEqual, type Snapshot } from "../element/model/state.js";
import { PROBLEMS } from "../generated/problems.js";
import type { Options } from "../generated/types.js";

export interface Preset extends Pick<Snapshot, "options" | "problem"> {
  title: string;
  source: string;
  gist: string;
}

const preset = (title: string, source: string, gist: string, options: Options): Preset => ({
  title,
  source,
  gist,
  options,
});

export const PRESETS: Preset[] = [
  ...Object.values(PROBLEMS).map(({ name, title, source, gist, options }) => ({
    title,
    source,
    gist,
    options,
    problem: name,
  })),
  preset("Starry Night", "IOI 1998", "Corners join too", { puzzle: "tiles", symmetry: "reflect", neighbors: 8 }),
  preset("Touching pieces", "Pentominoes", "One letter to a tile", {
    puzzle: "tiles",
    symmetry: "reflect",
    join: "color",
    ignoreColors: true,
  }),
  preset("Squares that turn", "For +---+ drawings", "Turn, but do not flip", {
    puzzle: "pieces",
    symmetry: "rotate",
    pitch: [4, 2],
  }),
  preset("Squares that turn and flip", "For +---+ drawings", "Turn and flip", {
    puzzle: "pieces",
    symmetry: "reflect",
    pitch: [4, 2],
  }),
];

export function withDefaults(options: Options): Options {
  const symmetry = options.puzzle === "tiles" ? "rotate" : "translate";
  return { symmetry, join: "any", neighbors: 4, ignoreColors: false, pitch: [1, 1], read: "auto", ...options };
}

/** Whether a puzzle is set under exactly this preset's problem and rules. */
export function follows(snapshot: Pick<Snapshot, "options" | "problem">, { options, problem }: Preset): boolean {
  const rules = (given: Options): object => ({ ...withDefaults(given), ...readingOf({}) });
  return snapshot.problem === problem && isEqual(rules(rulesOf(snapshot)), rules(options));
}

export const choose =
  ({ options, problem }: Preset): Action =>
  (state) =>
    edit({ problem, options: compact({ ...readingOf(state.snapshot.options), ...options }) })(state);
