/// <reference lib="dom" />
import type { GameLog, GameResult } from "@x/fish-player-api";
import type { Board, Color, Position } from "@x/fish-tree";
import { drawSvg } from "@x/fish-tree/draw";

/** What a game's page hands to the viewer. */
export type ViewerData = Pick<GameLog, "board" | "plies"> & Pick<GameResult, "scores">;

/**
 * Runs in the browser. The report holds its source text, so it must use nothing else of this file.
 * It draws a ply by copying cells from `samples` into `frame`, which are both from `drawSvg`.
 */
function runViewer(frame: string, samples: string): void {
  const byId = (id: string) => document.getElementById(id)!;
  const { board, plies, scores } = JSON.parse(byId("viewer").dataset.game!) as ViewerData;
  const slider = byId("ply") as HTMLInputElement;
  const list = byId("plies");
  const items = Array.from(list.children) as HTMLElement[];
  const art = Object.assign(document.createElement("div"), { innerHTML: samples });
  byId("board").innerHTML = frame;
  const cells = Array.from(document.querySelectorAll<SVGGElement>(".fish-cell"));
  const trail = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
  trail.classList.add("trail");
  cells[0]!.parentNode!.append(trail);
  const cellAt = ([row, column]: Position) => cells[row * board[0]!.length + column]!;
  let timer: number | undefined;

  function positionAfter(count: number) {
    const fish = board.flat();
    const penguins = new Map<SVGGElement, Color>();
    const caught: Partial<Record<Color, number>> = { red: 0, white: 0 };
    for (const ply of plies.slice(0, count)) {
      if (ply.type === "place") penguins.set(cellAt(ply.position), ply.color);
      if (ply.type === "move") {
        const left = cells.indexOf(cellAt(ply.move[0]));
        caught[ply.color]! += fish[left]!;
        fish[left] = 0;
        penguins.set(cellAt(ply.move[1]), ply.color).delete(cells[left]!);
      }
      if (ply.type === "eject") {
        caught[ply.color] = undefined;
        for (const [cell, color] of penguins) if (color === ply.color) penguins.delete(cell);
      }
    }
    // The rules may add more at the end, so the last scores are the referee's.
    return { fish, penguins, caught: count === plies.length ? scores : caught };
  }

  function drawBoard(count: number): void {
    const { fish, penguins, caught } = positionAfter(count);
    const ply = plies[count - 1];
    const marked = (
      ply?.type === "move" ? ply.move : ply?.type === "place" ? [ply.position] : []
    ).map(cellAt);
    cells.forEach((cell, at) => {
      const color = penguins.get(cell);
      const owner = color ? `[data-penguin="${color}"]` : ":not([data-penguin])";
      cell.innerHTML = art.querySelector(`[data-fish="${fish[at]!}"]${owner}`)!.innerHTML;
      cell.dataset.fish = String(fish[at]);
      if (color) cell.dataset.penguin = color;
      else delete cell.dataset.penguin;
      cell.classList.toggle("latest", cell === marked.at(-1));
    });
    const middles = marked.map((cell) => cell.transform.baseVal.getItem(0).matrix);
    const [from, to] = middles;
    // The trail stops short of the penguin at its end.
    const share = from && to ? 1 - 30 / Math.hypot(to.e - from.e, to.f - from.f) : 0;
    const ends =
      from && to
        ? [from.e, from.f, from.e + share * (to.e - from.e), from.f + share * (to.f - from.f)]
        : [];
    trail.setAttribute("points", ends.join(" "));
    document.querySelectorAll<HTMLElement>(".seat").forEach((seat) => {
      seat.querySelector("b")!.textContent = String(caught[seat.dataset.color as Color] ?? "out");
      seat.classList.toggle("to-move", seat.dataset.color === plies[count]?.color);
    });
  }

  function show(wanted: number): void {
    slider.value = String(wanted);
    const count = slider.valueAsNumber;
    const item = items[count - 1];
    drawBoard(count);
    items.forEach((one) => one.classList.toggle("current", one === item));
    list.scrollTop = (item?.offsetTop ?? 0) - list.clientHeight / 2;
    byId("caption").textContent =
      `${count} of ${plies.length}: ${item?.textContent ?? "the start"}`;
    if (count === plies.length) pause();
  }

  function pause(): void {
    window.clearInterval(timer);
    timer = undefined;
    byId("play").textContent = "Play";
  }

  function jump(count: number): void {
    pause();
    show(count);
    history.replaceState(null, "", `#${slider.value}`);
  }

  function play(): void {
    if (slider.valueAsNumber === plies.length) show(0);
    timer = window.setInterval(() => show(slider.valueAsNumber + 1), 500);
    byId("play").textContent = "Pause";
  }

  const steps = [
    { id: "first", key: "Home", by: -plies.length },
    { id: "back", key: "ArrowLeft", by: -1 },
    { id: "forward", key: "ArrowRight", by: 1 },
    { id: "last", key: "End", by: plies.length },
  ];
  for (const { id, by } of steps) byId(id).onclick = () => jump(slider.valueAsNumber + by);
  document.onkeydown = (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    jump(slider.valueAsNumber + step.by);
  };
  byId("play").onclick = () => (timer === undefined ? play() : pause());
  slider.oninput = () => jump(slider.valueAsNumber);
  items.forEach((item, at) => (item.onclick = () => jump(at + 1)));
  // A game with an ejection opens there, since that is what its reader came to see.
  const ejection = plies.findIndex(({ type }) => type === "eject") + 1;
  window.onhashchange = () => show(Number(/\d+/.exec(location.hash)?.[0] ?? ejection));
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The script that all of a league's game pages share. Its boards all have the shape of this one. */
export function viewerScript(board: Board): string {
  const fish = [0, 1, 2, 3, 4, 5];
  const players = (["red", "white"] as const).map((color, row) => ({
    color,
    score: 0,
    places: fish.slice(1).map((column) => [row, column] as const),
  }));
  const drawings = [
    drawSvg({ players: [], board }),
    drawSvg({ players, board: [fish, fish, fish] }),
  ];
  return `(${runViewer.toString()})(...${JSON.stringify(drawings)});\n`;
}
