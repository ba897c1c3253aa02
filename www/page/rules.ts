// The rules panel: a few named presets, with the single switches folded away.
import { withEngine } from "../api/engine.js";
import { parseOptions, spellState } from "../api/state.js";
import { button, fill, h, setAttributes, watcher } from "../element/dom.js";
import type { Figure, View } from "../element/figure.js";
import { ICONS } from "../element/icons.js";
import type { Options, Puzzle } from "../generated/types.js";
import { notify } from "./notices.js";
import { field, select } from "./widgets.js";

type Rules = Pick<Options, "symmetry" | "join" | "neighbors" | "ignoreColors" | "pitch">;

const NO_RULES: Rules = {
  symmetry: undefined,
  join: undefined,
  neighbors: undefined,
  ignoreColors: undefined,
  pitch: undefined,
};
const DEFAULTS = { join: "any", neighbors: 4, ignoreColors: false, pitch: [1, 1] };

/** The first of each puzzle is its default. */
const PRESETS: Record<Puzzle, [name: string, gist: string, rules: Rules][]> = {
  tiles: [
    ["Topcoder Distinct", "Turn, but do not flip", {}],
    ["Distinct Islands I", "Slide only", { symmetry: "translate" }],
    ["Distinct Islands II", "Turn and flip", { symmetry: "reflect" }],
    ["Starry Night", "Corners join too", { symmetry: "reflect", neighbors: 8 }],
    ["Touching pieces", "Such as pentominoes", { symmetry: "reflect", join: "color", ignoreColors: true }],
  ],
  pieces: [
    ["Break the pieces", "Slide only", {}],
    ["Squares that turn", "For +---+ drawings", { symmetry: "rotate", pitch: [4, 2] }],
    ["Squares that turn and flip", "For +---+ drawings", { symmetry: "reflect", pitch: [4, 2] }],
  ],
};

/** Each switch by its attribute's name: a label, and either its choices or a hint for free text. */
const SWITCHES: [name: string, label: string, input: Record<string, string> | string, only?: Puzzle][] = [
  ["symmetry", "Moves", { translate: "Slide", rotate: "Slide and turn", reflect: "Slide, turn and flip" }],
  ["join", "Squares join", { any: "In any colour", color: "In one colour" }, "tiles"],
  ["neighbors", "Neighbours share", { 4: "A side", 8: "A side or corner" }, "tiles"],
  ["ignore-colors", "Compare", { false: "Outline and colours", true: "Outline only" }, "tiles"],
  ["pitch", "One square is", "1x1", "pieces"],
  ["read", "Read the text", { auto: "As pasted", plain: "As typed", strict: "As the contest does" }],
  ["empty", "Bare table", "detect", "tiles"],
  ["separator", "Between cells", "detect", "tiles"],
];

function withDefaults(options: Options): Options {
  return {
    ...DEFAULTS,
    symmetry: options.puzzle === "tiles" ? "rotate" : "translate",
    read: "auto",
    ...options,
  } as Options;
}

export function rulesView(figure: Figure): View & { opener: HTMLElement } {
  const [presets, switches] = [h("div", { class: "presets" }), h("div", { class: "fields" })];
  const element = h(
    "div",
    { class: "rules strip", hidden: true },
    presets,
    h("details", {}, h("summary", {}, "Single switches"), switches),
  );
  let isOpen = false;
  const opener = button(
    "Rules",
    () => {
      isOpen = !isOpen;
      figure.view();
    },
    ICONS.rules,
  );
  const [built, changed] = [watcher(), watcher()];
  let updates: (() => void)[] = [];
  let withdraw: (() => void) | undefined;

  function preset([name, gist, rules]: [string, string, Rules]): HTMLElement {
    const choice = button("", () => figure.setOptions({ ...NO_RULES, ...rules }));
    choice.append(h("strong", {}, name), h("span", {}, gist));
    const key = (options: Options): string => JSON.stringify(withDefaults(options), Object.keys(NO_RULES));
    updates.push(() =>
      setAttributes(choice, {
        "aria-pressed": key(figure.options) === key({ puzzle: figure.options.puzzle, ...rules }),
      }),
    );
    return choice;
  }

  function control([name, label, input]: (typeof SWITCHES)[number]): HTMLElement {
    const element =
      typeof input === "string" ? h("input", { placeholder: input, size: 10, autocapitalize: "off" }) : select(input);
    element.addEventListener("change", () => {
      const spelt = { ...spellState(figure.state), [name]: element.value || undefined };
      const options = parseOptions((name) => spelt[name]);
      try {
        withEngine((engine) => engine.checkOptions(options));
        figure.edit({ options });
        withdraw?.();
      } catch (error) {
        // The engine's words for a pitch are for programs, which give it as an array.
        const advice = name === "pitch" ? "Give columns by rows, such as 4x2." : (error as Error).message;
        withdraw = notify(`The rules were not changed. ${advice}`);
        for (const update of updates) update();
      }
    });
    updates.push(() => {
      element.value = spellState({ text: "", options: withDefaults(figure.options) })[name] ?? "";
    });
    return field(label, element);
  }

  function render(): void {
    const puzzle = figure.isTiles ? "tiles" : "pieces";
    // An exercise is set under its author's rules.
    setAttributes(opener, { hidden: !!figure.exercise, "aria-pressed": isOpen });
    setAttributes(element, { hidden: !isOpen || !!figure.exercise });
    if (built(puzzle)) {
      updates = [];
      fill(presets, ...PRESETS[puzzle].map(preset));
      fill(switches, ...SWITCHES.filter(([, , , only = puzzle]) => only === puzzle).map(control));
    }
    if (!changed(figure.options)) return;
    for (const update of updates) update();
    const name = presets.querySelector("[aria-pressed=true] strong")?.textContent ?? "Custom rules";
    (opener.lastChild as Text).data = name === PRESETS[puzzle][0]?.[0] ? "Rules" : name;
  }

  return { element, opener, render };
}
