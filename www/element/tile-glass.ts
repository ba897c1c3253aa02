// The custom element: it feeds attributes and text to a figure, and lays out the figure's views.
import { init } from "../api/init.js";
import { EXERCISE_NAMES, OPTION_NAMES, parseState, STATE_NAMES } from "../api/state.js";
import { h, isCommand, setAttributes } from "./dom.js";
import { Figure } from "./figure.js";
import { directionOf } from "./history.js";
import { sourceText } from "./source.js";
import styles from "./styles/index.css";
import { isOnDarkPage, watchSurroundings } from "./surroundings.js";
import { actionsView } from "./views/actions.js";
import { answerView } from "./views/answer.js";
import { boardView } from "./views/board.js";
import { editorView } from "./views/editor.js";
import { exerciseView } from "./views/exercise.js";
import { galleryView } from "./views/gallery.js";
import { notesView } from "./views/notes.js";
import { stepsView } from "./views/steps.js";
import { whyView } from "./views/why.js";

export const PANELS = ["answer", "editor", "board", "notes", "gallery", "steps"];

/** For the playground, which is built on the element. Other pages have only its public face. */
export const figures = new WeakMap<Element, Figure>();

/** What applies to every figure that does not say otherwise. */
export const defaults: { playground?: string } = {};

export function define(): void {
  if (typeof customElements === "undefined" || customElements.get("tile-glass")) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class TileGlass extends HTMLElement {
    static observedAttributes = [...STATE_NAMES, "panels", "readonly", "theme", "playground"];

    readonly #figure = new Figure();
    readonly #editor = editorView(this.#figure);
    readonly #frame: HTMLElement;
    /** The text that the author gave, and the children's text when they were last read. */
    #authored: string | undefined;
    #children: string | undefined;
    #hasSolver = true;
    #unwatch: (() => void) | undefined;

    constructor() {
      super();
      const [figure, editor] = [this.#figure, this.#editor];
      const [board, answer, actions] = [boardView(figure), answerView(figure), actionsView(figure)];
      const [exercise, steps, why] = [exerciseView(figure), stepsView(figure), whyView(figure)];
      const [notes, gallery] = [notesView(figure), galleryView(figure)];
      // The canvases go first: they measure, and the others' changes would force a second layout.
      figure.views = [editor, board, answer, actions, exercise, steps, why, notes, gallery];
      this.#frame = h(
        "div",
        { class: "figure", part: "figure" },
        h("header", { role: "none" }, answer.element, actions.element),
        exercise.element,
        h("div", { class: "stage" }, editor.element, board.element),
        ...[steps, why, notes, gallery].map((view) => view.element),
      );
      // Nothing reports a change of inherited colour, except a transition on it.
      const probe = h("span", { class: "probe" });
      probe.addEventListener("transitionend", () => this.#configure());
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(probe, this.#frame);

      figures.set(this, figure);
      this.#frame.addEventListener("keydown", (event) => this.#onKey(event));
      for (const type of ["keydown", "keypress", "keyup"] as const) this.#frame.addEventListener(type, keepKey);
      for (const type of ["result", "outcome"]) {
        figure.addEventListener(type, (event) => {
          const { detail } = event as CustomEvent;
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
        });
      }
    }

    /** The text. Setting it also sets what Reset goes back to. */
    get value(): string {
      return this.#authored === undefined ? sourceText(this) : this.#figure.text;
    }

    set value(text: string) {
      this.#children ??= sourceText(this);
      this.#load(String(text ?? ""));
    }

    connectedCallback(): void {
      // A framework may have set `value` before this class existed, which would hide the accessor.
      const early = Object.getOwnPropertyDescriptor(this, "value");
      if (early && Reflect.deleteProperty(this, "value")) this.value = early.value;
      this.#readChildren();
      this.#configure();
      this.#unwatch?.();
      this.#unwatch = watchSurroundings(this, this.#figure, {
        onChildren: () => this.#readChildren(),
        onSight: () => this.#wake(),
      });
    }

    disconnectedCallback(): void {
      this.#unwatch?.();
      this.#figure.release();
      for (const canvas of this.#frame.querySelectorAll<HTMLCanvasElement>(".sheet canvas")) canvas.width = 0;
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before === after || this.#authored === undefined) return;
      const figure = this.#figure;
      const given = parseState(this.#authored, (name) => this.getAttribute(name));
      if (name === "select") figure.view({ selection: given.selection ?? [] });
      else if (name === "step") figure.view({ step: given.step });
      else if (OPTION_NAMES.includes(name) || EXERCISE_NAMES.includes(name)) figure.load(given, figure.text);
      this.#configure();
    }

    #wake(): void {
      // The page's scheme may have changed while the figure was hidden, when no transition runs.
      this.#configure();
      this.#figure.wake();
      init().catch(() => {
        this.#hasSolver = false;
        this.#configure();
      });
    }

    #readChildren(): void {
      const text = sourceText(this);
      if (text !== this.#children) this.#load(text);
      this.#children = text;
    }

    #load(text: string): void {
      const [figure, isFirst] = [this.#figure, this.#authored === undefined];
      // A framework echoes back each edit that it hears of, and that is no new puzzle.
      if (!isFirst && text === figure.text) return;
      if (figure.editedAt > 0) figure.history.record(figure.snapshot);
      this.#authored = text;
      figure.load(parseState(text, (name) => this.getAttribute(name)));
    }

    /** Applies the attributes that are about the figure and not the puzzle. */
    #configure(): void {
      const figure = this.#figure;
      const theme = this.getAttribute("theme");
      figure.panels = new Set(this.getAttribute("panels")?.split(/[\s,]+/) ?? PANELS);
      // Without a solver, the text is all there is to show.
      if (!this.#hasSolver) figure.panels.add("editor");
      figure.readonly = this.hasAttribute("readonly") && this.getAttribute("readonly") !== "false";
      figure.playground = webAddress(this.getAttribute("playground") ?? defaults.playground);
      figure.layouts++;
      figure.view({ dark: theme === "dark" || (theme !== "light" && isOnDarkPage(this)) });
      const isForced = theme === "dark" || theme === "light";
      const classes = [
        ...PANELS.filter((panel) => !figure.panels.has(panel)).map((panel) => `no-${panel}`),
        figure.dark && "dark",
        isForced && "forced",
      ];
      setAttributes(this.#frame, { class: ["figure", ...classes].filter(Boolean).join(" ") });
      this.#editor.sync();
    }

    #onKey(event: KeyboardEvent): void {
      const [figure, direction] = [this.#figure, directionOf(event)];
      const hasOwnUndo = event.target instanceof HTMLInputElement && event.target.type !== "range";
      if (direction && figure.editable && !hasOwnUndo) {
        figure.travel(direction);
        event.preventDefault();
      } else if (event.key === "Escape" && !event.defaultPrevented) {
        figure.view({ selection: [] });
      }
    }
  }

  customElements.define("tile-glass", TileGlass);
}

/** From outside, keys seem to come from no field, and sites would take them for their shortcuts. */
function keepKey(event: KeyboardEvent): void {
  if (!isCommand(event) && !/^(Escape|Tab|Control|Meta|Alt|Shift)$/.test(event.key)) event.stopPropagation();
}

/** An address without its fragment, unless it is no place to send a reader. */
function webAddress(address: string | undefined): string | undefined {
  const link = h("a", { href: address });
  return /^(https?|file):$/.test(link.protocol) ? link.href.split("#")[0] : undefined;
}
