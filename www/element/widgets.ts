// Small pieces that many views share.

import { Directive, directive, type ElementPart } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type IconName, icon } from "./icons.js";

type Variables = Record<string, string | number>;

/** Sets custom properties through the CSSOM: a strict content security policy forbids `style` attributes. */
export const vars = directive(
  class extends Directive {
    /** What was last set: a board has thousands of these, and few change from one frame to the next. */
    #set: Variables = {};

    render(_variables: Variables, _unit = "") {}

    override update({ element }: ElementPart, [variables, unit = ""]: [Variables, string?]) {
      for (const [name, value] of Object.entries(variables))
        if (value !== this.#set[name]) (element as HTMLElement).style.setProperty(`--${name}`, value + unit);
      this.#set = variables;
    }
  },
);

/** The names whose condition holds. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

interface ButtonOptions {
  /** Shown in place of the label. */
  icon?: IconName;
  className?: string;
  disabled?: boolean;
  /** It is made to be pressed again and again, as a step or Undo is. */
  repeats?: boolean;
}

/** The first click of a double click may have changed what is under the pointer, or what it does. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}

/** It is disabled by ARIA alone, so that it keeps the focus when its own click disables it. */
export function button(label: string, action: (event: Event) => void, options: ButtonOptions = {}) {
  const onClick = (event: MouseEvent) => (options.repeats || !isSecondClick(event)) && action(event);
  const named = options.icon ? label : nothing;
  return html`<button type="button" class=${classes(options.className, options.icon && "square")}
    aria-label=${named} title=${named} aria-disabled=${options.disabled ? "true" : nothing}
    @click=${options.disabled ? nothing : onClick}>${options.icon ? icon(options.icon) : label}</button>`;
}

export function option(value: string, label: string, selected: boolean) {
  return html`<option value=${value} .selected=${live(selected)}>${label}</option>`;
}

export function select(label: string, options: unknown, choose: (value: string) => void, className = "") {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).value);
  return html`<select class=${className} aria-label=${label} @change=${onChange}>${options}</select>`;
}

/** A menu under its label, with an entry for each of `names`. */
export function menuField<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
) {
  const options = Object.entries<string>(names).map(([value, name]) => option(value, name, value === chosen));
  return html`<label>${label}${select(label, options, (value) => choose(value as Value))}</label>`;
}

/** For a button that works on a text field: pressing it must not take the focus, or a phone's keyboard closes. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** Stands in for a form's submit event, which a sandboxed frame does not get. */
export function onEnter(action: (event: KeyboardEvent) => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    action(event);
  };
}

/** Cmd counts as Ctrl. */
export function isCtrlEnter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === "Enter" && (ctrlKey || metaKey);
}
