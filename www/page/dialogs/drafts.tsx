import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../widgets/buttons.js";
import type { Draft } from "../drafts/formats.js";
import { deleteDraft, deleted, drafts, refreshDrafts, restoreDraft, unsaved } from "../drafts/library.js";
import { downloadState } from "../files.js";
import { closeDialog, Dialog } from "../views/widgets.js";
import type { Workspace } from "../workspace.js";

function Row({ draft, workspace }: { draft: Draft; workspace: Workspace }): VNode {
  const { state, saved } = draft;
  const lines = state.text.replace(/^\s*\n/, "").split("\n", 6);
  const isUnsaved = unsaved.value.includes(draft);
  const facts = [
    state.options.puzzle === "tiles" ? "Tiles" : "Pieces",
    state.exercise && "exercise",
    `${state.text.length.toLocaleString("en")} characters`,
  ];
  function open(): void {
    workspace.open(state, { draft });
    closeDialog();
  }
  return (
    <div class="row draft">
      <pre>{lines.map((line) => line.slice(0, 28)).join("\n")}</pre>
      <p>
        {isUnsaved ? (
          <strong>Not saved</strong>
        ) : (
          new Date(saved).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" })
        )}
        <small>{facts.filter(Boolean).join(", ")}</small>
      </p>
      {isUnsaved && <Button onClick={() => downloadState(state)}>Download</Button>}
      <Button onClick={open}>Open</Button>
      <Button onClick={() => deleteDraft(draft)}>Delete</Button>
    </div>
  );
}

/** It holds the draft's place in the list, so that nothing slides under the pointer. */
const DeletedRow = ({ draft }: { draft: Draft }): VNode => (
  <div class="row draft deleted">
    <p>Deleted.</p>
    <Button data-refuge aria-label="Undo delete" onClick={() => restoreDraft(draft)}>
      Undo
    </Button>
  </div>
);

export function DraftsDialog({ workspace }: { workspace: Workspace }): VNode {
  useLayoutEffect(() => void refreshDrafts(), []);
  const gone = deleted.value;
  const rows = [...drafts.value, ...gone].sort((a, b) => b.saved - a.saved);
  return (
    <Dialog title="Earlier drafts">
      <p>Whatever you type, draw or paste stays here, in this browser only, until you edit or delete it.</p>
      {rows.map((draft) =>
        gone.includes(draft) ? (
          <DeletedRow key={`deleted ${draft.id}`} draft={draft} />
        ) : (
          <Row key={draft.id} draft={draft} workspace={workspace} />
        ),
      )}
    </Dialog>
  );
}
