// Watches the page around a figure, for as long as the figure is in it.
import type { Figure } from "./figure.js";

/**
 * Whether the page's text is light. Sites switch schemes by media query, class or attribute, and
 * the colour of their text is the one thing that follows all three.
 */
export function isOnDarkPage(element: Element): boolean {
  const { color } = getComputedStyle(element);
  const [a = 0, b = 0, c = 0] = color.match(/(?<![a-z])[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith("rgb")) return a + b + c > 420;
  return color.startsWith("color") ? a + b + c > 1.65 : a > (color.startsWith("ok") ? 0.62 : 58);
}

/** Gives the function that stops it. */
export function watchSurroundings(
  element: HTMLElement,
  figure: Figure,
  { onChildren, onSight }: Record<"onChildren" | "onSight", () => void>,
): () => void {
  const relayout = (): void => {
    figure.layouts++;
    figure.view();
  };
  const sight = new IntersectionObserver((entries) => (entries.at(-1)?.isIntersecting ? onSight() : figure.sleep()), {
    rootMargin: "300px",
  });
  const size = new ResizeObserver(relayout);
  const children = new MutationObserver(onChildren);
  sight.observe(element);
  for (const sheet of element.shadowRoot?.querySelectorAll(".sheet, .figure > header") ?? []) size.observe(sheet);
  children.observe(element, { childList: true, characterData: true, subtree: true });

  const listening = new AbortController();
  const { signal } = listening;
  const watchDensity = (): void => {
    relayout();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
      signal,
    });
  };
  watchDensity();
  document.fonts.addEventListener("loadingdone", relayout, { signal });

  return () => {
    for (const observer of [sight, size, children]) observer.disconnect();
    listening.abort();
  };
}
