/** The page's element with this id, which must be of this kind. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`#${id}: the page has no such ${kind.name}`);
}

export const part = (id: string) => byId(id, HTMLElement);
export const button = (id: string) => byId(id, HTMLButtonElement);
export const select = (id: string) => byId(id, HTMLSelectElement);
export const input = (id: string) => byId(id, HTMLInputElement);

/** The first element of this class within `root`. */
export function byClass(root: HTMLElement, name: string): HTMLElement {
  const found = root.querySelector<HTMLElement>(`.${name}`);
  if (found) return found;
  throw new Error(`#${root.id} has no .${name}`);
}

/** A new element. Strings among its children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves unchanged text alone, so that a screen reader doesn't repeat it. */
export function setText(target: HTMLElement, text: string | number): void {
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/** Greys a button out. Unlike `disabled`, this lets it keep the keyboard's focus. */
export function setEnabled(target: HTMLElement, enabled: boolean): void {
  target.ariaDisabled = String(!enabled);
}

/** Calls `action` when the button is pressed, unless it is greyed out. */
export function onPress(target: HTMLElement, action: () => void): void {
  target.addEventListener("click", () => {
    if (target.ariaDisabled !== "true") action();
  });
}

/** As {@link onPress}, for an action that the second half of a double click must not repeat. */
export function onSinglePress(target: HTMLElement, action: () => void): void {
  target.addEventListener("click", (event) => {
    if (event.detail > 1) event.stopImmediatePropagation();
  });
  onPress(target, action);
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const optionsOf = (values: readonly (string | number)[]) =>
  values.map((value) => new Option(String(value)));

/** Whether a key press is the browser's business, such as Ctrl+C. */
export const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { download: name, href }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
