// The events that follow from a figure's state: `result`, `outcome` and `view`.
import { effect } from "@preact/signals";
import type { Figure } from "./model/figure.js";
import { isEqual } from "./model/state.js";

export function announceEvents(element: HTMLElement, figure: Figure): void {
  // A listener may change the figure, which must not happen halfway through a frame.
  const fire = (type: string, detail: object): void =>
    queueMicrotask(() => element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  const told: Record<string, unknown> = {};

  effect(() => {
    const { solution } = figure;
    if (!solution || !figure.state.isNear || told.solution === solution) return;
    told.solution = solution;
    fire("result", { count: solution.count, distinct: solution.distinct });
  });

  effect(() => {
    const { exercise, verdict, solution } = figure;
    if (!solution || !figure.state.isNear) return;
    const marking = verdict && { ...figure.state.snapshot, exercise: { ...exercise, prompt: undefined } };
    if (verdict && !isEqual(marking, told.marking)) fire("outcome", { kind: exercise?.kind, ...verdict });
    told.marking = marking;
  });

  effect(() => {
    const view = { selection: figure.selection, pointed: figure.pointed, step: figure.step };
    const { performed } = figure.state;
    if (performed !== (told.performed ?? 0) && !isEqual(view, told.view)) fire("view", structuredClone(view));
    Object.assign(told, { view, performed });
  });
}
