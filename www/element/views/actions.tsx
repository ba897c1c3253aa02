// The buttons beside the answer.
import type { TargetedEvent, VNode } from "preact";
import { readableLink } from "../../api/state.js";
import { Button, Icon, IconButton } from "../../widgets/buttons.js";
import { ICONS } from "../../widgets/icons.js";
import { reset, travel } from "../model/editing.js";
import { showStep } from "../model/viewing.js";
import { useFigure } from "./context.js";

function PlaygroundLink({ address }: { address: string }): VNode {
  const figure = useFigure();
  const label = "Open in the playground";
  // The link holds the whole text, so it is made only when somebody reaches for it.
  const complete = ({ currentTarget }: TargetedEvent<HTMLAnchorElement>): void => {
    currentTarget.href = `${address}#${readableLink(figure.shareable)}`;
  };
  const reaching = { onPointerEnter: complete, onPointerDown: complete, onFocus: complete, onClick: complete };
  return (
    <a
      class="bare"
      part="button"
      href={address}
      target="_blank"
      rel="noopener"
      title={label}
      aria-label={label}
      {...reaching}
    >
      <Icon path={ICONS.open} />
    </a>
  );
}

export function Actions(): VNode {
  const figure = useFigure();
  const { canUndo, canRedo, canReset, editable, concealed, error } = figure;
  const { panels, playground, readonly, step } = figure.state;
  const isEditor = editable && panels.includes("editor");
  return (
    <div class="actions" part="actions">
      {isEditor && (
        <>
          <IconButton
            label="Undo"
            icon={ICONS.undo}
            aria-disabled={!canUndo}
            onClick={() => figure.perform(travel("undo"))}
          />
          <IconButton
            label="Redo"
            icon={ICONS.redo}
            aria-disabled={!canRedo}
            onClick={() => figure.perform(travel("redo"))}
          />
        </>
      )}
      {(isEditor || canReset) && (
        <IconButton label="Reset" icon={ICONS.reset} aria-disabled={!canReset} onClick={() => figure.perform(reset)} />
      )}
      {playground && !readonly && <PlaygroundLink address={playground} />}
      {panels.includes("steps") && !concealed && !error && (
        <Button
          icon={ICONS.play}
          aria-pressed={step !== undefined}
          onClick={() => figure.perform(showStep(step === undefined ? 0 : undefined))}
        >
          Steps
        </Button>
      )}
      <slot name="actions" />
    </div>
  );
}
