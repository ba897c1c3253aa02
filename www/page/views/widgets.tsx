// The page's menus, dialogs and fields.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, CloseButton, Icon } from "../../widgets/buttons.js";

const CHEVRON = "M6 8l4 4 4-4";

type Parent = { children?: ComponentChildren };

/** A button that folds out a list. */
export function Menu({ label, children }: { label: string } & Parent): VNode {
  const isOpen = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const stops = (): HTMLElement[] => [...(menu.current?.querySelectorAll<HTMLElement>("button:enabled, a") ?? [])];
  const setOpen = (open: boolean): void => {
    isOpen.value = open;
  };
  const close = (): void => {
    stops()[0]?.focus();
    setOpen(false);
  };
  function onKeyDown(event: KeyboardEvent): void {
    const [step, all] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], stops()];
    if (!isOpen.value || !(step || event.key === "Escape")) return;
    if (step) all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    else close();
    event.preventDefault();
  }
  useLayoutEffect(() => {
    const leave = (event: Event): unknown => event.composedPath().includes(menu.current as Element) || setOpen(false);
    for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, leave);
  }, []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons within
    <div ref={menu} class="menu" onKeyDown={onKeyDown}>
      <Button aria-expanded={isOpen.value} onClick={() => setOpen(!isOpen.value)}>
        {label}
        <Icon path={CHEVRON} />
      </Button>
      {/* It closes before the item acts, so that a dialog has the opener to give the focus back to. */}
      <div class="menu-list" hidden={!isOpen.value} onClickCapture={close}>
        {children}
      </div>
    </div>
  );
}

/** The one dialog that is open. */
export const openedDialog = signal<VNode>();

export function showDialog(dialog?: VNode): void {
  openedDialog.value = dialog;
}

export const closeDialog = (): void => document.querySelector("dialog")?.close();

export function Dialog({ title, wide, children }: { title: string; wide?: boolean } & Parent): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : undefined}
      aria-label={title}
      onClose={() => showDialog()}
      // The second click of a double click on its opener lands on the backdrop too.
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && closeDialog()}
    >
      <div class="dialog">
        <div class="dialog-title">
          <h2>{title}</h2>
          <CloseButton label="Close" onClick={closeDialog} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export const Field = ({ label, children }: { label: string } & Parent): VNode => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

type Choosing<Value extends string> = { choices: Record<Value, string>; value: string; onChoose(value: Value): void };

export const Select = <Value extends string>({ choices, value, onChoose }: Choosing<Value>): VNode => (
  <select value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
    {Object.entries<string>(choices).map(([key, text]) => (
      <option key={key} value={key}>
        {text}
      </option>
    ))}
  </select>
);

/** Buttons of which one is pressed. */
export const Segments = <Value extends string>({
  label,
  choices,
  value,
  onChoose,
}: Choosing<Value> & { label: string }): VNode => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
  <div class="segments" role="group" aria-label={label}>
    {Object.entries<string>(choices).map(([key, text]) => (
      <Button key={key} aria-pressed={key === value} onClick={() => onChoose(key as Value)}>
        {text}
      </Button>
    ))}
  </div>
);

export const Checkbox = ({
  label,
  checked,
  onCheck,
}: {
  label: string;
  checked: boolean;
  onCheck(checked: boolean): void;
}): VNode => (
  <label class="check">
    <input
      type="checkbox"
      checked={checked}
      onChange={(event: TargetedEvent<HTMLInputElement>) => onCheck(event.currentTarget.checked)}
    />
    {label}
  </label>
);

/** What a promise came to. Until then, neither. */
export function useSettled<T>(promise: Promise<T> | undefined): { value?: T; error?: Error } {
  return useMemo(() => {
    const outcome = signal<{ value?: T; error?: Error }>({});
    const settle = (result: { value?: T; error?: Error }): void => {
      outcome.value = result;
    };
    promise?.then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return outcome;
  }, [promise]).value;
}

/** Copying that has been started, and the name of what is copied. */
export type Copying = [what: string, done: Promise<boolean>];

export function CopyReport({ copying }: { copying?: Copying }): VNode {
  const { value, error } = useSettled(copying?.[1]);
  const refusal = value === false && "This browser did not allow copying. Select the text, or download it.";
  return <Report>{value ? `${copying?.[0]} copied.` : (error?.message ?? refusal)}</Report>;
}

export const Report = ({ children }: Parent): VNode => (
  <p class="report" aria-live="polite">
    {children}
  </p>
);
