import type { Game } from "@x/tetris-engine";
import { byClass, byId, element, setText } from "../page/dom.js";
import { createScreen } from "./screen.js";

/** The figures beside a well, by their titles. */
export type Figures = Readonly<Record<string, string | number>>;

export const copyOf = (template: string) =>
  byId(template, HTMLTemplateElement).content.cloneNode(true);

/** One player's well, with its hold, its previews and its figures. */
export class Seat {
  readonly root: HTMLElement;
  readonly #figures = new Map<string, HTMLElement>();
  #drawScreen: (() => void) | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
    root.append(copyOf("seat"));
  }

  show(game: Game): void {
    this.#drawScreen = createScreen(this.root, game);
  }

  /** @param incoming - The rows of garbage that wait for this player. */
  draw(figures: Figures, incoming = 0): void {
    this.#drawScreen?.();
    for (const [title, value] of Object.entries(figures)) setText(this.#figure(title), value);
    byClass(this.root, "meter").style.setProperty("--rows", String(incoming));
  }

  #figure(title: string): HTMLElement {
    let value = this.#figures.get(title);
    if (!value) {
      this.#figures.set(title, (value = element("dd", { className: title.toLowerCase() })));
      byClass(this.root, "figures").append(element("div", {}, element("dt", {}, title), value));
    }
    return value;
  }
}
