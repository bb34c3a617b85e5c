// A view's settings are its controls that have a name.
import { part } from "./dom.js";
import type { View } from "./views.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Settings = Readonly<Record<string, string>>;

export const fieldsOf = (view: View) => [
  ...part(view).querySelectorAll<Field>(":is(input, select, textarea)[name]"),
];

export const readSettings = (view: View): Settings =>
  Object.fromEntries(fieldsOf(view).map(({ name, value }) => [name, value]));

/** Refuses a value that its control can't show. A setting that isn't given stays as it is. */
export function writeSettings(view: View, settings: Settings): void {
  for (const field of fieldsOf(view)) {
    const value = settings[field.name] ?? field.value;
    field.value = value;
    if (field.value !== value) throw new Error(`${field.name}: this page has no such setting`);
  }
}
