// The keys that work anywhere in a figure.
import { travel } from "./model/editing.js";
import type { Figure } from "./model/figure.js";
import { dismiss } from "./model/viewing.js";

const isCommand = (event: KeyboardEvent): boolean => (event.ctrlKey || event.metaKey) && !event.altKey;

export function handleKey(figure: Figure, event: KeyboardEvent): void {
  const [key, field] = [event.key.toLowerCase(), event.target as HTMLInputElement];
  const hasOwnUndo = field.localName === "input" && field.type !== "range";
  if (event.defaultPrevented) return;
  if (key === "escape") figure.perform(dismiss);
  if (!isCommand(event) || (key !== "z" && key !== "y") || !figure.editable || hasOwnUndo) return;
  figure.perform(travel(key === "y" || event.shiftKey ? "redo" : "undo"));
  event.preventDefault();
}

/** From outside, keys seem to come from no field, and sites would take them for their shortcuts. */
export function keepKey(event: KeyboardEvent): void {
  if (!isCommand(event) && !/^(Escape|Tab|Control|Meta|Alt|Shift)$/.test(event.key)) event.stopPropagation();
}
