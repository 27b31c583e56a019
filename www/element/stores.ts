// How the site reaches an element's store without a public property.

import type { Store } from "../model/store.js";

const stores = new WeakMap<HTMLElement, Store>();

export function registerStore(element: HTMLElement, store: Store): void {
  stores.set(element, store);
}

export function storeOf(element: HTMLElement): Store {
  return stores.get(element) as Store;
}
