// What an element takes from its host page: the language, the theme, and whether it is on screen.

import { type Locale, localeOf } from "../locales/locales.js";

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

export function nearestLocale(element: Element): Locale {
  return localeOf([...lineage(element)].find((node) => node.hasAttribute("lang"))?.getAttribute("lang"));
}

const DARK_SYSTEM = "(prefers-color-scheme: dark)";

/** From 0 to 1, or `undefined` for a computed colour that is mostly transparent. */
function lightness(colour: string): number | undefined {
  const [first = 0, second = 0, third = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (alpha <= 0.5) return undefined;
  if (colour.startsWith("ok")) return first;
  if (colour.startsWith("l")) return first / 100;
  return (0.3 * first + 0.6 * second + 0.1 * third) / (colour.startsWith("rgb") ? 255 : 1);
}

/** By the host's `color-scheme`, or else the colour behind the element, or else that of the text around it. */
export function hostIsDark(element: Element): boolean {
  const { colorScheme, color } = getComputedStyle(element);
  const [light, dark] = [colorScheme.includes("light"), colorScheme.includes("dark")];
  if (light || dark) return light && dark ? matchMedia(DARK_SYSTEM).matches : dark;
  for (const node of lineage(element)) {
    const background = lightness(getComputedStyle(node).backgroundColor);
    if (background !== undefined) return background < 0.5;
  }
  return (lightness(color) ?? 0) > 0.5;
}

/** Reports changes until the function that it returns is called. */
export function watchHostPage(
  element: Element,
  onChange: () => void,
  onVisible: (visible: boolean) => void,
): () => void {
  const ancestors = [...lineage(element)].slice(1);
  // Hosts switch language and theme by an attribute on some ancestor. Below the body, styles change too
  // often to watch.
  const matters = ({ attributeName, target }: MutationRecord) =>
    attributeName !== "style" || target.contains(document.body);
  const attributes = new MutationObserver((records) => records.some(matters) && onChange());
  for (const node of ancestors) attributes.observe(node, { attributes: true });
  const screen = new IntersectionObserver((entries) => onVisible(entries.at(-1)?.isIntersecting ?? false));
  screen.observe(element);
  const listening = new AbortController();
  const { signal } = listening;
  matchMedia(DARK_SYSTEM).addEventListener("change", onChange, { signal });
  // A host that fades between its themes still has the old colours when the attribute changes.
  const onFaded = ({ target }: Event) => ancestors.includes(target as Element) && onChange();
  document.addEventListener("transitionend", onFaded, { signal });
  return () => {
    attributes.disconnect();
    screen.disconnect();
    listening.abort();
  };
}
