// The address's fragment picks one view, and a link to a position goes on after a slash.
// An element's `data-views` lists those it belongs to.
const TITLES = {
  bowling: "Bowling",
  "bowling-league": "Bowling league",
  tetris: "Tetris",
  "tetris-versus": "Tetris against the bot",
  "tetris-solver": "Tetris perfect clears",
  fish: "Fish",
  "fish-tree": "Fish game tree",
  "fish-log": "Fish game log",
};

export type View = keyof typeof TITLES;

export function currentView(): View {
  const [name = ""] = location.hash.slice(1).split("/", 1);
  return Object.hasOwn(TITLES, name) ? (name as View) : "bowling";
}

function showCurrentView(): void {
  const view = currentView();
  document.title = `${TITLES[view]} | Playground`;
  for (const member of document.querySelectorAll<HTMLElement>("[data-views]")) {
    const belongs = member.dataset.views!.split(" ").includes(view);
    if (member instanceof HTMLAnchorElement) member.ariaCurrent = belongs ? "page" : null;
    else member.hidden = !belongs;
  }
}

export function startViews(): void {
  addEventListener("hashchange", showCurrentView);
  showCurrentView();
}

/** Shows a view at once, so that the caller can move the focus into it. */
export function goTo(view: View): void {
  location.hash = view;
  showCurrentView();
}

/** Whether the view is the current one, in a browser tab that can be seen. */
export const isShown = (view: View) => !document.hidden && currentView() === view;

/** Calls `listener` whenever the answer of {@link isShown} may have changed. */
export function onViewChange(listener: () => void, signal?: AbortSignal): void {
  addEventListener("hashchange", listener, { signal });
  document.addEventListener("visibilitychange", listener, { signal });
}

/** Calls `action` once, as soon as one of these views is shown. */
export function onFirstShow(views: readonly View[], action: () => void): void {
  const waiting = new AbortController();
  const check = () => {
    if (!views.some(isShown)) return;
    waiting.abort();
    action();
  };
  onViewChange(check, waiting.signal);
  check();
}
