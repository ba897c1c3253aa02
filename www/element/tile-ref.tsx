// `<tile-ref>`: prose that points at regions of a figure, or shows one of its numbers.
import { useSignal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { parseRegions } from "../api/state.js";
import { grouped } from "../widgets/numbers.js";
import type { Figure } from "./model/figure.js";
import { spotlight } from "./model/viewing.js";
import { adoptStyles, SHADOW } from "./shadow.js";
import styles from "./styles/reference.css";
import { findFigure } from "./tile-glass.js";

/** It goes to the console, since a sentence has no room for it. */
const ADVICE = "A <tile-ref> takes numbers from 1 as its regions, and “count” or “distinct” as what to show.";

/** The words themselves, until there is a number to show. A number that is to be guessed stays hidden. */
function Words({ figure, show }: { figure?: Figure; show: string }): VNode {
  const number = show === "count" || show === "distinct" ? figure?.solution?.[show] : undefined;
  if (number === undefined) return <slot />;
  return <>{figure?.concealed ? "?" : grouped(number)}</>;
}

type Props = { element: HTMLElement } & Record<"target" | "list" | "show", string>;

function Reference({ element, target, list, show }: Props): VNode {
  const figure = findFigure(element, target);
  const regions = parseRegions(list).filter((region) => Number.isInteger(region) && region >= 0);
  const [isHovered, isFocused] = [useSignal(false), useSignal(false)];
  const isPointing = isHovered.value || isFocused.value;
  const isLit = isPointing || regions.includes(figure?.pointed ?? -1);

  useLayoutEffect(() => void element.toggleAttribute("data-lit", isLit));
  useLayoutEffect(() => {
    if (!isPointing) return;
    figure?.apply(spotlight(regions));
    return () => figure?.apply((state) => (`${state.spotlight}` === `${regions}` ? spotlight()(state) : state));
  }, [isPointing, figure, list]);

  const words = <Words figure={figure} show={show} />;
  const [first] = regions;
  if (!figure || first === undefined) return words;
  const follow = (state: typeof isHovered, value: boolean) => (): void => {
    state.value = value;
  };
  const hue = first < figure.count ? figure.ask((handle) => handle.hue(first)) : undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button would not wrap with the line, as words must
    <span
      class="reference"
      role="button"
      tabIndex={0}
      style={{ "--hue": hue }}
      onPointerEnter={follow(isHovered, true)}
      onPointerLeave={follow(isHovered, false)}
      onFocus={follow(isFocused, true)}
      onBlur={follow(isFocused, false)}
      // A finger leaves as it lifts, so a tap holds the highlight by the focus.
      onPointerUp={(event) => event.pointerType === "touch" && event.currentTarget.focus()}
    >
      {words}
    </span>
  );
}

export const tileRefClass = (): CustomElementConstructor =>
  class TileRef extends HTMLElement {
    static observedAttributes = ["for", "regions", "show"];
    readonly #root = this.attachShadow({ ...SHADOW, delegatesFocus: true });

    connectedCallback(): void {
      adoptStyles(this.#root, styles);
      this.#renderSoon();
    }

    disconnectedCallback(): void {
      this.#renderSoon();
    }

    attributeChangedCallback(): void {
      this.#renderSoon();
    }

    #renderSoon(): void {
      const read = (name: string): string => this.getAttribute(name) ?? "";
      queueMicrotask(() => {
        const props = { element: this, target: read("for"), list: read("regions"), show: read("show") };
        if (!/^[\d\s,]*$/.test(props.list) || !/^(count|distinct)?$/.test(props.show)) console.warn(ADVICE, this);
        render(this.isConnected ? <Reference {...props} /> : <slot />, this.#root);
      });
    }
  };
