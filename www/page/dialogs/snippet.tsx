// A snippet to copy, above its preview.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../widgets/buttons.js";
import { copy } from "../../widgets/clipboard.js";
import { CopyReport } from "../views/widgets.js";

/** A field with more text than this makes the dialog crawl. Copy still takes all of it. */
const MOST_SHOWN = 20_000;

export function Snippet({
  text,
  isStill,
  children,
}: {
  text: string;
  isStill?: boolean;
  children: ComponentChildren;
}): VNode {
  const copied = useSignal<{ text: string; done: Promise<boolean> } | undefined>(undefined);
  function copyIt(): void {
    copied.value = { text, done: copy(text) };
  }
  return (
    <>
      <textarea
        readOnly
        rows={5}
        wrap="off"
        aria-label="Snippet"
        value={text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text}
      />
      <div class="row">
        <Button class="primary" disabled={!text} onClick={copyIt}>
          Copy the snippet
        </Button>
        <CopyReport copying={copied.value?.text === text ? ["Snippet", copied.value.done] : undefined} />
      </div>
      <h3>Preview</h3>
      <div class="preview">
        {text.length > 10 * MOST_SHOWN && !isStill ? "This puzzle is too large to preview." : children}
      </div>
    </>
  );
}
