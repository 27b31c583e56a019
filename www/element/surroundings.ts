// What an element takes from its host page: the language, the theme, and whether it is on screen.

import { type Language, languageOf } from "../locales/index.js";

/** The element and its ancestors, across shadow roots. */
function* lineage(element: Element): Generator<Element> {
  for (
    let node: Element | undefined = element;
    node;
    node = node.parentElement ?? (node.getRootNode() as ShadowRoot).host
  ) {
    yield node;
  }
}

export function nearestLanguage(element: Element): Language {
  return languageOf([...lineage(element)].find((node) => node.hasAttribute("lang"))?.getAttribute("lang"));
}

const DARK_SYSTEM = "(prefers-color-scheme: dark)";

/** By the host's `color-scheme`, or else the colour behind the element, or else the system's setting. */
export function hostIsDark(element: Element): boolean {
  const scheme = getComputedStyle(element).colorScheme;
  if (scheme.includes("dark") !== scheme.includes("light")) return scheme.includes("dark");
  for (const node of scheme.includes("dark") ? [] : lineage(element)) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = /^rgba?\((.*)\)/
      .exec(getComputedStyle(node).backgroundColor)?.[1]
      ?.split(",")
      .map(Number) ?? [0, 0, 0, 0];
    if (alpha > 0.5) return 0.3 * red + 0.6 * green + 0.1 * blue < 128;
  }
  return matchMedia(DARK_SYSTEM).matches;
}

/** Reports changes until the function that it returns is called. */
export function watchSurroundings(
  element: Element,
  onChange: () => void,
  onVisible: (visible: boolean) => void,
): () => void {
  // Hosts switch language and theme by an attribute on some ancestor. Styles change too often to watch.
  const attributes = new MutationObserver(
    (records) => records.some(({ attributeName }) => attributeName !== "style") && onChange(),
  );
  for (const node of [...lineage(element)].slice(1)) attributes.observe(node, { attributes: true });
  const screen = new IntersectionObserver((entries) => onVisible(entries.at(-1)?.isIntersecting ?? false));
  screen.observe(element);
  const system = matchMedia(DARK_SYSTEM);
  system.addEventListener("change", onChange);
  return () => {
    attributes.disconnect();
    screen.disconnect();
    system.removeEventListener("change", onChange);
  };
}
