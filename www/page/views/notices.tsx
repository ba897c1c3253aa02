import type { VNode } from "preact";
import { isEqual } from "../../element/model/state.js";
import { Button, CloseButton } from "../../widgets/buttons.js";
import { DraftsDialog } from "../dialogs/drafts.js";
import { deleted, drafts, restoreDraft, unsaved } from "../drafts/library.js";
import { downloadState } from "../files.js";
import { type Notice, notices, notify } from "../notices.js";
import type { Workspace } from "../workspace.js";
import { showDialog } from "./widgets.js";

/** It cannot be dismissed, because it goes by itself once it is no longer true. */
function Unsaved({ workspace }: { workspace: Workspace }): VNode | undefined {
  const [first, ...more] = unsaved.value;
  if (!first) return undefined;
  const what = more.length ? `${more.length + 1} of your texts` : "Your text";
  return (
    <p class="unsaved">
      <span>{`${what} cannot be saved: this browser's storage is full or blocked. Download your work before you leave, or delete drafts to make room.`}</span>
      {!more.length && <Button onClick={() => downloadState(first.state)}>Download</Button>}
      <Button onClick={() => showDialog(<DraftsDialog workspace={workspace} />)}>Drafts…</Button>
    </p>
  );
}

/** Deleting a draft, here or in another tab, leaves its text in the editor. */
function Deleted({ workspace }: { workspace: Workspace }): VNode | undefined {
  const draft = deleted.value.find(({ state }) => isEqual(state, workspace.figure.state.snapshot));
  if (!draft || drafts.value.some(({ state }) => isEqual(state, draft.state))) return undefined;
  return (
    <p>
      <span>This text is no longer among your drafts, so it is not saved.</span>
      <Button onClick={() => restoreDraft(draft)}>Save it again</Button>
    </p>
  );
}

export function Notices({ workspace }: { workspace: Workspace }): VNode {
  const holds = ({ about }: Notice): boolean =>
    !about || isEqual({ ...workspace.figure.state.snapshot, ...about }, workspace.figure.state.snapshot);
  const current = Object.entries(notices.value).filter(([, notice]) => notice && holds(notice));
  return (
    <div class="notices" role="alert">
      {current.map(([topic, { message, action }]) => (
        <p key={topic}>
          <span>{message}</span>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <CloseButton label="Dismiss" onClick={() => notify(topic as "link")} />
        </p>
      ))}
      <Deleted workspace={workspace} />
      <Unsaved workspace={workspace} />
    </div>
  );
}
