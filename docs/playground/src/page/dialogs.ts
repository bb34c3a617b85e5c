import { button, byId, input, part, setText } from "./dom.js";

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Asks whether a game may go, for this reason. Escape keeps it. */
export function mayDiscard(reason: string, what = "game"): Promise<boolean> {
  const dialog = byId("ask", HTMLDialogElement);
  if (dialog.open) return Promise.resolve(false);
  setText(part("question"), `${reason} Discard the ${what} that you have?`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      // The event comes a frame late, and may be that of the question before.
      if (!dialog.open) resolve(dialog.returnValue === "discard");
    };
  });
}

async function copyLink(): Promise<void> {
  input("link").select();
  try {
    await navigator.clipboard.writeText(input("link").value);
    setText(button("copy-link"), "Copied");
  } catch {
    setText(button("copy-link"), "Copy it from the box");
  }
}

export function showLink(link: string): void {
  input("link").value = link;
  setText(button("copy-link"), "Copy");
  button("copy-link").onclick = () => void copyLink();
  byId("share", HTMLDialogElement).showModal();
  input("link").select();
}
