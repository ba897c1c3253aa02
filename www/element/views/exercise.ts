// The task that an author set, and the verdict on the learner's answer.
import type { Build, Predict } from "../../api/state.js";
import type { Verdict } from "../../generated/types.js";
import { button, h, setAttributes, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";

const counted = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function exerciseView(figure: Figure): View {
  const [prompt, task] = [h("p", { class: "sentence" }), h("p")];
  const field = h("input", { type: "number", min: 0, step: 1, inputmode: "numeric", "aria-label": "Your answer" });
  // No form: a sandboxed frame may forbid submitting one.
  const check = button("Check", submit);
  check.className = "primary";
  const form = h("div", { class: "choices" }, field, check);
  const feedback = h("p", { class: "feedback", tabindex: -1 });
  const element = h(
    "div",
    { class: "exercise strip", part: "exercise", hidden: true },
    h("div", { class: "words" }, prompt, task, feedback),
    form,
  );
  const changed = watcher();

  const asksDistinct = ({ ask }: Predict): boolean => (ask ? ask === "distinct" : figure.isTiles);
  const noun = (): string => (figure.isTiles ? "tile" : "piece");

  function submit(): void {
    const [guess, { exercise }] = [field.valueAsNumber, figure];
    field.required = true;
    if (field.reportValidity() && Number.isSafeInteger(guess) && exercise?.kind === "predict")
      figure.edit({ exercise: { ...exercise, guess } });
    field.required = false;
  }

  function goal({ count, distinct, changes }: Build): string {
    const counts = [count !== undefined && counted(count, noun()), distinct !== undefined && `${distinct} distinct`];
    const limit = changes !== undefined && `changing at most ${counted(changes, "character")}`;
    return `Goal: ${[...counts, limit].filter(Boolean).join(", ")}.`;
  }

  function mark(exercise: Predict | Build): Verdict | undefined {
    if (exercise.kind === "build")
      return figure.ask((solved) => solved.markAttempt(exercise, exercise.start ?? figure.text));
    const { guess } = exercise;
    return guess === undefined
      ? undefined
      : figure.ask((solved) => solved.markPrediction(asksDistinct(exercise), guess));
  }

  function render(): void {
    const { exercise, solution, concealed } = figure;
    if (!changed(exercise, solution)) return;
    element.hidden = !exercise || figure.error?.code === "bad-option";
    if (!exercise || element.hidden) return;
    const question =
      exercise.kind === "build"
        ? goal(exercise)
        : `How many ${asksDistinct(exercise) ? "distinct " : ""}${noun()}s are there?`;
    prompt.textContent = exercise.prompt || question;
    task.textContent = exercise.prompt ? question : "";
    const verdict = mark(exercise);
    const isAttempted = exercise.kind === "predict" || exercise.start !== figure.text;
    feedback.textContent = verdict && isAttempted ? verdict.feedback : "";
    setAttributes(element, {
      "data-kind": exercise.kind,
      "data-correct": verdict && isAttempted ? String(verdict.correct) : undefined,
    });
    if (form.matches(":focus-within") && !concealed) feedback.focus({ preventScroll: true });
    form.hidden = !concealed;
    if (!concealed) field.value = "";
    if (!verdict || !isAttempted) return;
    const detail = { kind: exercise.kind, ...verdict };
    queueMicrotask(() => figure.dispatchEvent(new CustomEvent("outcome", { detail })));
  }

  feedback.setAttribute("aria-live", "polite");
  field.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  return { element, render };
}
