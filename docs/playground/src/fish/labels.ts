// Numbers along two edges of a drawn board, so that a position such as [3, 1] can be found.
const MARGIN = 26;

function label(x: number, y: number, number: string): SVGTextElement {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.setAttribute("transform", `translate(${x} ${y})`);
  text.classList.add("edge");
  text.ariaHidden = "true";
  text.textContent = number;
  return text;
}

/** A column zigzags over two lines of tiles, so its number stands at the end of both. */
export function labelEdges(svg: SVGSVGElement, isBox: boolean): void {
  const labels = new Map<string, SVGTextElement>();
  for (const cell of svg.querySelectorAll<SVGGElement>(".fish-cell")) {
    const { e: x, f: y } = cell.transform.baseVal.getItem(0).matrix;
    const { row = "", column = "" } = cell.dataset;
    if (!labels.has(`x${x}`)) labels.set(`x${x}`, label(x, -2, isBox ? row : column));
    if (!labels.has(`y${y}`)) labels.set(`y${y}`, label(-4, y, isBox ? column : row));
  }
  const { width, height } = svg.viewBox.baseVal;
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width + MARGIN} ${height + MARGIN}`);
  svg.append(...labels.values());
}
