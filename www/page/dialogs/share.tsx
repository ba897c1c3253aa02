import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { encodeLink } from "../../api/links.js";
import type { State } from "../../api/state.js";
import type { Figure } from "../../element/model/figure.js";
import { isEqual, unattempted } from "../../element/model/state.js";
import { Button } from "../../widgets/buttons.js";
import { copy } from "../../widgets/clipboard.js";
import { siteAddress } from "../addresses.js";
import { downloadState } from "../files.js";
import { type Copying, CopyReport, closeDialog, Dialog, showDialog, useSettled } from "../views/widgets.js";

/** Several chat apps cut a message at 2,000 characters. */
const CHAT_LIMIT = 2000;

type Props = { figure: Figure; state: State; link: Promise<string>; copied: Promise<boolean> };

function ShareDialog({ figure, state, link, copied }: Props): VNode {
  const { value: address = "", error } = useSettled(link);
  const again = useSignal<Copying | undefined>(undefined);
  // A dropped file or the Back button may change the text under the dialog.
  const [sharedText, { text }] = [useRef(figure.text).current, figure];
  useLayoutEffect(() => void (text === sharedText || closeDialog()), [text]);
  function copyAgain(): void {
    again.value = ["Link", copy(address)];
  }
  const tooLong =
    address.length > CHAT_LIMIT &&
    `This link has ${address.length.toLocaleString("en")} characters, which is too long for some chat apps.`;
  const caution = error?.message ?? tooLong;
  return (
    <Dialog title="Share">
      {address && <p>The link holds the whole puzzle. Nothing is sent to a server.</p>}
      {address && (
        <div class="row">
          <input readOnly value={address} aria-label="Link" onFocus={(event) => event.currentTarget.select()} />
          <Button onClick={copyAgain}>Copy</Button>
        </div>
      )}
      {!isEqual(state, unattempted(state)) && (
        <div class="row caution attempt">
          <p>This link holds your attempt at the exercise, and shows how it was marked.</p>
          <Button onClick={() => share(figure, unattempted(state))}>Share the task alone</Button>
        </div>
      )}
      {caution && (
        <div class="row caution">
          <p>{`${caution} Whoever gets the file can drop it on this page.`}</p>
          <Button onClick={() => downloadState(state)}>Download a file</Button>
        </div>
      )}
      {!error && <CopyReport copying={again.value ?? ["Link", copied]} />}
    </Dialog>
  );
}

/** Copies a link to the state, and offers a file if the link is too long or cannot be made. */
export function share(figure: Figure, state: State): void {
  const link = encodeLink(state).then((fragment) => `${siteAddress()}#${fragment}`);
  showDialog(<ShareDialog {...{ figure, state, link }} copied={copy(link)} />);
}
