// The artwork of the SVG. Each shape is drawn around the middle of its cell.
import { type Color, COLORS } from "../state.js";

/** From a cell's middle to its corner, and to its flat top. */
export const RADIUS = 40;
export const APOTHEM = 35;

export const PALETTE = {
  sea: "#14496b",
  hole: "#1a567c",
  ice: "#eef8fc",
  iceEdge: "#9ccbe2",
  marked: "#b5efc4",
  move: "#ffcf4d",
  moveIce: "#fff0bf",
  ink: "#16222e",
  beak: "#ff9d1e",
  label: "#d5eaf5",
};

const COATS: Record<Color, string> = {
  red: "#d8343a",
  white: "#fff",
  brown: "#96602f",
  black: "#262d38",
};

/** The colour of the fish on a tile, by their number less one. */
const SCALES = ["#5aa7cf", "#f08a3c", "#dd4f7c", "#8a5fd0", "#1f9e7a"];

/** Where the fish swim, by their number less one. */
// prettier-ignore
const SHOALS = [
  [[0, 0]],
  [[-3, -9], [3, 9]],
  [[0, -16], [-4, 0], [0, 16]],
  [[0, -17], [-15, 0], [15, 0], [0, 17]],
  [[-11, -16], [12, -13], [0, 0], [-12, 13], [11, 16]],
] as const;
const FISH_SIZES = [1.3, 1.15, 1.05, 0.9, 0.8];

export const FLAT_HEXAGON = "M-35.5 0L-17.75-31H17.75L35.5 0L17.75 31H-17.75z";
export const POINTY_HEXAGON = "M0-35.5L31-17.75V17.75L0 35.5L-31 17.75V-17.75z";

function shoal(count: number): string {
  const fish = SHOALS[count - 1]!.map(
    ([x, y]) =>
      `<use href="#fish-one" transform="translate(${x} ${y}) scale(${FISH_SIZES[count - 1]!})"/>`,
  );
  return `<g id="fish-shoal-${count}" fill="${SCALES[count - 1]!}">${fish.join("")}</g>`;
}

function penguin(color: Color): string {
  const belly = color === "white" ? "#d9e5ee" : "#fff";
  return [
    `<g id="fish-penguin-${color}" stroke="${PALETTE.ink}" stroke-width="1.2" stroke-linejoin="round">`,
    `<ellipse cy="23" rx="17" ry="4" fill="${PALETTE.sea}" opacity=".2" stroke="none"/>`,
    `<path d="M-12-7Q-22 2-20 12Q-14 9-12 4zM12-7Q22 2 20 12Q14 9 12 4z" fill="${COATS[color]}"/>`,
    `<path d="M0-27C9-27 12-20 12-12C19 4 17 22 0 22S-19 4-12-12C-12-20-9-27 0-27z" fill="${COATS[color]}"/>`,
    `<path d="M0-18C3-24 10-20 7-10C13 2 12 20 0 20S-13 2-7-10C-10-20-3-24 0-18z" fill="${belly}" stroke="none"/>`,
    `<path d="M-13 24Q-8 16-2 24zM13 24Q8 16 2 24zM-4-12Q0-14 4-12L0-7z" fill="${PALETTE.beak}" stroke-width=".9"/>`,
    `<path d="M-4-16h0M4-16h0" stroke-width="3" stroke-linecap="round"/>`,
    `</g>`,
  ].join("");
}

/** The shapes that cells refer to. They are the same in every drawing, so a page may hold many. */
export function definitions(): string {
  return [
    `<defs>`,
    `<g id="fish-one"><path d="M-14 0C-9-8 2-8 8-1.5L14-6Q12 0 14 6L8 1.5C2 8-9 8-14 0z"/>`,
    `<circle cx="-8" cy="-1.2" r="1.4" fill="#fff"/></g>`,
    ...SHOALS.map((_, index) => shoal(index + 1)),
    ...COLORS.map(penguin),
    `</defs>`,
  ].join("");
}
