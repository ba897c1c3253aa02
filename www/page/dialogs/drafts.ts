import { button, h } from "../../element/dom.js";
import { deleteDraft, listDrafts, type StoredDraft } from "../drafts.js";
import { dialog } from "../widgets.js";
import { PUZZLES, type Workspace } from "../workspace.js";

export function draftsDialog(workspace: Workspace): void {
  function row(draft: StoredDraft): HTMLElement {
    const { puzzle, id, saved } = draft;
    const start = draft[puzzle].text.split("\n", 5).map((line) => line.slice(0, 26));
    const open = button("Open", () => {
      for (const name of PUZZLES) workspace.put(draft[name]);
      workspace.switchTo(puzzle);
      element.close();
    });
    const remove = button("Delete", () => {
      deleteDraft(id);
      entry.remove();
    });
    const when = new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const entry = h("div", { class: "row" }, h("pre", {}, start.join("\n")), h("p", {}, when), open, remove);
    return entry;
  }

  const rows = listDrafts().map(row);
  const about = rows.length
    ? "Each visit in which you edit keeps its own draft, in this browser only."
    : "Your edits will be kept here, in this browser only.";
  const element = dialog("Earlier drafts", h("p", {}, about), ...rows);
}
