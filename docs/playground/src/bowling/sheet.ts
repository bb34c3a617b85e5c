import { type Frame, type Game, nextBall, scorecard, type ScoredBall } from "@x/bowling";
import { element, part, setText } from "../page/dom.js";
import { LANES } from "./lanes.js";

function drawBall(ball: ScoredBall | undefined): HTMLElement {
  const box = element("span", { className: "box" }, ball?.mark ?? "");
  box.classList.toggle("cleared", ball?.mark === "X" || ball?.mark === "/");
  box.classList.toggle("split", ball?.split === true);
  box.classList.toggle("foul", ball?.foul === true);
  return box;
}

function drawFrame({ balls, runningTotal }: Frame, number: number, boxes: number): HTMLElement {
  // A lone strike goes in the last box, as on paper.
  const firstBox = number < 10 && balls[0]?.mark === "X" ? boxes - 1 : 0;
  const marks = Array.from({ length: boxes }, (_, box) => drawBall(balls[box - firstBox]));
  return element(
    "li",
    {},
    element("span", { className: "number" }, String(number)),
    element("span", { className: "boxes" }, ...marks),
    element("span", { className: "running" }, String(runningTotal ?? "")),
  );
}

/** Shows a game's frames and totals, and picks out the frame in play or the one at fault. */
export function drawSheet(game: Game, faultyFrame?: number): void {
  const { frames, total, maxPossible, penalty } = scorecard(game);
  const current = faultyFrame ?? nextBall(game)?.frame;
  const [boxes, tenthBoxes] = LANES[game.rules].boxes;
  const items = frames.map((frame, index) => {
    const item = drawFrame(frame, index + 1, index < 9 ? boxes : tenthBoxes);
    if (index + 1 === current) item.className = faultyFrame ? "faulty" : "current";
    return item;
  });
  part("frames").replaceChildren(...items);
  setText(part("total"), total);
  part("penalty-box").hidden = game.rules !== "five-pin";
  setText(part("penalty"), penalty > 0 ? `−${penalty}` : 0);
  setText(part("most"), maxPossible);
}
