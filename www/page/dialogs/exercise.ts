import { compact, type Exercise } from "../../api/state.js";
import { button, h } from "../../element/dom.js";
import { dialog, field, segments, select } from "../widgets.js";
import type { Workspace } from "../workspace.js";
import { share } from "./share.js";

const ABOUT = {
  predict: "The answer stays hidden until the learner has given theirs.",
  build: "The learner starts from this text, and edits it until it meets your goal.",
};

export function exerciseDialog(workspace: Workspace): void {
  const { figure } = workspace;
  const noun = figure.options.puzzle;
  const tabs = segments("Kind of exercise", { predict: "Predict", build: "Build" }, choose);
  const prompt = h("input", { placeholder: "Optional", maxlength: 500 });
  const ask = select(
    { distinct: `How many distinct ${noun}`, count: `How many ${noun}` },
    figure.isTiles ? "distinct" : "count",
  );
  const number = (): HTMLInputElement => h("input", { type: "number", min: 0, max: 1e7, placeholder: "Any" });
  const [count, distinct, changes] = [number(), number(), number()];
  const question = field("Ask", ask);
  const goal = h(
    "div",
    { class: "fields" },
    field(`Number of ${noun}`, count),
    field("Distinct", distinct),
    field("Most characters changed", changes),
  );
  const [about, report] = [h("p"), h("p", { class: "report", "aria-live": "polite" })];
  const start = button("Set it and copy the link", submit);
  let kind: Exercise["kind"] = "predict";

  function choose(next: Exercise["kind"]): void {
    kind = next;
    tabs.show(kind);
    about.textContent = ABOUT[kind];
    [question.hidden, goal.hidden] = [kind === "build", kind === "predict"];
  }

  function submit(): void {
    const value = (input: HTMLInputElement): number | undefined => (input.value ? input.valueAsNumber : undefined);
    if (kind === "build" && ![count, distinct, changes].every((input) => input.reportValidity())) return;
    if (kind === "build" && !count.value && !distinct.value) {
      report.textContent = `Give the number of ${noun}, or of distinct ones.`;
      return;
    }
    const task =
      kind === "predict"
        ? { ask: ask.value }
        : { count: value(count), distinct: value(distinct), changes: value(changes), start: figure.text };
    workspace.put({
      ...figure.snapshot,
      exercise: compact({ kind, prompt: prompt.value || undefined, ...task }) as Exercise,
    });
    element.close();
    void share(figure.state);
  }

  start.className = "primary";
  const caveat = h("small", {}, "This is for practice: nothing in a browser is secret.");
  const element = dialog(
    "Set an exercise",
    tabs.element,
    about,
    question,
    goal,
    field("Your words to the learner", prompt),
    h("div", { class: "row" }, start, report),
    caveat,
  );
  choose(kind);
}
