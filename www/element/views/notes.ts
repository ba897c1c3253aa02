// How the text was read and what may be wrong with it, each with the button that answers it.
import type { Note, Options } from "../../generated/types.js";
import { button, fill, h, watcher } from "../dom.js";
import type { Figure, View } from "../figure.js";

function overruling({ read, empty }: Partial<Options>): string {
  if (read) return "Read as typed";
  if (!empty) return "One cell per character";
  return `Use ${empty.map((value) => (value === " " ? "space" : `“${value}”`)).join(" and ")} instead`;
}

export function notesView(figure: Figure): View {
  const element = h("ul", { class: "notes", part: "notes", "aria-label": "Notes" });
  const changed = watcher();

  function item(note: Note, text: string): HTMLElement {
    const { fix, options } = note;
    const where = button(`Line ${note.line}`, () => figure.view({ mark: { start: note.start, end: note.end } }));
    where.className = "where";
    where.title = `Line ${note.line}, column ${note.column}`;
    const mend = (): void => {
      const mended = fix?.reduceRight((out, edit) => out.slice(0, edit.start) + edit.text + out.slice(edit.end), text);
      // A key may have come since this note was shown, and its offsets are for the text of that time.
      if (text === figure.text) figure.edit({ text: mended });
    };
    return h(
      "li",
      { class: note.severity },
      figure.panels.has("editor") && where,
      h("span", {}, note.severity === "warning" && h("strong", {}, "Check: "), note.message),
      fix && figure.editable && button("Fix", mend),
      options && !figure.exercise && button(overruling(options), () => figure.setOptions(options)),
    );
  }

  /** An overruled guess has no note any more, so this is the way back. */
  function overruledItem(): HTMLElement | false {
    const { read, empty, separator } = figure.options;
    const { original, exercise } = figure;
    const isAuthors =
      JSON.stringify([read, empty, separator]) ===
      JSON.stringify([original.options.read, original.options.empty, original.options.separator]);
    const restore = (): void => figure.setOptions({ read: undefined, empty: undefined, separator: undefined });
    const isOverruled = (read ?? empty ?? separator) !== undefined && (!isAuthors || !!figure.error) && !exercise;
    return (
      isOverruled &&
      h(
        "li",
        { class: "info" },
        h("span", {}, "The options say how to read this text."),
        button("Guess instead", restore),
      )
    );
  }

  function render(): void {
    const { notes, text, concealed, options, editable } = figure;
    if (!changed(notes, options, concealed, editable, figure.panels)) return;
    const hadFocus = element.matches(":focus-within");
    const ranked = concealed
      ? []
      : notes.toSorted((a, b) => Number(b.severity === "warning") - Number(a.severity === "warning"));
    fill(element, ...ranked.map((note) => item(note, text)), overruledItem());
    element.hidden = !element.firstChild || !figure.panels.has("notes");
    if (!hadFocus) return;
    const next = element.querySelector<HTMLElement>("button:not(.where)");
    (next ?? element.parentElement?.querySelector<HTMLElement>("canvas[tabindex]"))?.focus({ preventScroll: true });
  }

  return { element, render, canWait: true };
}
