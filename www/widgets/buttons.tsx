import type { ButtonHTMLAttributes, VNode } from "preact";
import { ICONS } from "./icons.js";

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { icon?: string };

/** An icon from path data on a 20 x 20 grid. */
export const Icon = ({ path }: { path: string }): VNode => (
  <svg viewBox="0 0 20 20" class="icon" aria-hidden="true">
    <path d={path} />
  </svg>
);

export const Button = ({ icon, children, ...attributes }: Props): VNode => (
  <button type="button" part="button" {...attributes}>
    {icon && <Icon path={icon} />}
    {children}
  </button>
);

export const IconButton = ({ label, ...attributes }: Props & { label: string }): VNode => (
  <Button class="bare" title={label} aria-label={label} {...attributes} />
);

export const CloseButton = (props: Props & { label: string }): VNode => <IconButton icon={ICONS.close} {...props} />;
