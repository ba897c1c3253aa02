/** The first click of two may move things. The second then counts only if it lands on the same control. */
export function guardDoubleClicks(root: EventTarget): void {
  let first: EventTarget | undefined;
  const guard = (event: Event): void => {
    const control = event.composedPath().find((it) => (it as Element).matches?.("button, a, label, summary"));
    if ((event as MouseEvent).detail < 2) first = control;
    if (!control || control === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", guard, { capture: true });
}
