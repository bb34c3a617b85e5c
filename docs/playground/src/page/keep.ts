// Keeps each view's settings and game together, as one JSON text. The same text is stored when the
// page is left, and packed into a link, so both come back through the same checks.
import * as v from "valibot";
import { mayDiscard, showLink } from "./dialogs.js";
import { messageOf, onPress, part, setText } from "./dom.js";
import { fieldsOf, readSettings, type Settings, writeSettings } from "./fields.js";
import { pack, unpack } from "./link.js";
import { currentView, type View } from "./views.js";

/** What a view has beside its settings. When these are called, the settings are in place. */
export interface Resumable {
  /** Starts afresh. A change to a menu marked `data-restarts` calls it too. */
  reset(): void;
  save(): unknown;
  /** Takes what `save` gave, or throws. It may come from anyone's link. */
  load(game: unknown, isLink: boolean): void;
  /** Whether there is something that its owner would mind losing. */
  isAtStake(): boolean;
}

const SAVED = v.object({
  version: v.literal(1, "it was made by another version of this page"),
  settings: v.record(v.string(), v.string()),
  game: v.unknown(),
});

/** The tab's own store is read first, so that two tabs keep a game each. */
const STORES = ["sessionStorage", "localStorage"] as const;
/** Each version of the format has its own key, so that an older page never overwrites a newer one. */
const keyOf = (view: View) => `x-playground/v1/${view}`;

interface Kept {
  readonly resumable: Resumable;
  /** The text that was last stored or loaded. Until that changes, the stores are left alone. */
  stored: string;
  inForce: Settings;
}

const views = new Map<View, Kept>();

const notify = (text: string) => setText(part("notice"), text.slice(0, 300));

const capture = (view: View, resumable: Resumable) =>
  JSON.stringify({ version: 1, settings: readSettings(view), game: resumable.save() ?? null });

/** Puts a saved text in force, or throws and leaves the view as it was. */
function restore(view: View, kept: Kept, text: string, isLink = false): void {
  const { settings, game } = v.parse(SAVED, JSON.parse(text));
  const before = readSettings(view);
  try {
    writeSettings(view, settings);
    kept.resumable.load(game, isLink);
  } catch (error) {
    writeSettings(view, before);
    throw error;
  }
  kept.inForce = readSettings(view);
}

function readStored(view: View): string | undefined {
  try {
    return STORES.map((store) => window[store].getItem(keyOf(view))).find(Boolean) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Makes a game this tab's own, so that a reload brings it back whatever other tabs do. */
function claim(view: View, text: string): void {
  try {
    sessionStorage.setItem(keyOf(view), sessionStorage.getItem(keyOf(view)) ?? text);
  } catch {
    // Nothing has been played yet, so nothing is lost.
  }
}

/** Stores every view that has changed. Returns false if a game could not be stored. */
function storeAll(): boolean {
  let isSafe = true;
  for (const [view, kept] of views) {
    const text = capture(view, kept.resumable);
    try {
      if (text !== kept.stored)
        for (const store of STORES) window[store].setItem(keyOf(view), text);
      kept.stored = text;
    } catch {
      if (kept.resumable.isAtStake()) isSafe = false;
    }
  }
  return isSafe;
}

/** Opens the position in the address, if there is one, and takes it out of the address. */
async function openLink(): Promise<void> {
  const view = currentView();
  const kept = views.get(view);
  const prefix = `#${view}/`;
  if (!kept || !location.hash.startsWith(prefix)) return;
  const packed = location.hash.slice(prefix.length);
  // Otherwise a reload or Back would open it again, over whatever has been played since.
  history.replaceState(null, "", `#${view}`);
  try {
    const text = unpack(packed);
    if (text === capture(view, kept.resumable)) return;
    if (kept.resumable.isAtStake() && !(await mayDiscard("This link has a position of its own.")))
      return;
    restore(view, kept, text, true);
  } catch (error) {
    notify(`The link can't be opened: ${messageOf(error)}.`);
  }
}

function share(): void {
  const view = currentView();
  try {
    const packed = pack(capture(view, views.get(view)!.resumable));
    showLink(new URL(`#${view}/${packed}`, location.href).href);
  } catch (error) {
    notify(`This can't be shared: ${messageOf(error)}.`);
  }
}

/** A menu that restarts the game goes on showing what is in force until its owner agrees. */
function guardMenus(view: View, kept: Kept): void {
  async function change(menu: { name: string; value: string }): Promise<void> {
    const { name, value } = menu;
    if (kept.resumable.isAtStake()) {
      menu.value = kept.inForce[name]!;
      if (!(await mayDiscard("That setting starts a new game."))) return;
      menu.value = value;
    }
    kept.resumable.reset();
    kept.inForce = readSettings(view);
  }
  for (const field of fieldsOf(view)) {
    // The browser would put back values of its own after a reload.
    field.autocomplete = "off";
    if ("restarts" in field.dataset) field.addEventListener("change", () => void change(field));
  }
}

/** Starts a view where it was left, or on the position in the address, and keeps it from then on. */
export function keep(view: View, resumable: Resumable): void {
  resumable.reset();
  const kept = { resumable, stored: "", inForce: readSettings(view) };
  const text = readStored(view);
  try {
    if (text) restore(view, kept, text);
  } catch (error) {
    notify(`What was kept for #${view} can't be opened: ${messageOf(error)}.`);
  }
  kept.stored = capture(view, resumable);
  claim(view, kept.stored);
  views.set(view, kept);
  guardMenus(view, kept);
  void openLink();
}

export function startKeeping(): void {
  addEventListener("pagehide", storeAll);
  document.addEventListener("visibilitychange", storeAll);
  // Where storage is blocked or full, the browser asks before it leaves.
  addEventListener("beforeunload", (event) => {
    if (!storeAll()) event.preventDefault();
  });
  addEventListener("hashchange", () => {
    notify("");
    void openLink();
  });
  for (const key of document.querySelectorAll<HTMLElement>(".share")) onPress(key, share);
}
