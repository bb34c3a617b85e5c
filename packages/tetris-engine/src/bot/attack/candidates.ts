/**
 * The rated placements of one ply, which hands out the best first. Few are ever taken, so it is a
 * binary heap that is built once they are all in. Each has the same index in the three arrays.
 */
export class Candidates {
  /** The node that each is played from, and its packed move. */
  parents = new Int32Array(1024);
  moves = new Int32Array(1024);
  scores = new Float32Array(1024);
  /** The best is at index 0, from `arrange` on. */
  size = 0;

  add(parent: number, move: number, score: number): void {
    if (this.size === this.moves.length) this.grow();
    this.put(this.size++, parent, move, score);
  }

  arrange(): void {
    for (let at = (this.size >> 1) - 1; at >= 0; at--) this.sink(at, at);
  }

  dropBest(): void {
    this.sink(--this.size, 0);
  }

  /** Moves the entry at `from` to the gap at `at`, and on down to where it belongs. */
  private sink(from: number, at: number): void {
    const { parents, moves, scores, size } = this;
    const parent = parents[from]!;
    const move = moves[from]!;
    const score = scores[from]!;
    for (let child = 2 * at + 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && scores[child + 1]! > scores[child]!) child++;
      if (scores[child]! <= score) break;
      this.put(at, parents[child]!, moves[child]!, scores[child]!);
    }
    this.put(at, parent, move, score);
  }

  private put(at: number, parent: number, move: number, score: number): void {
    this.parents[at] = parent;
    this.moves[at] = move;
    this.scores[at] = score;
  }

  private grow(): void {
    const { parents, moves, scores, size } = this;
    (this.parents = new Int32Array(2 * size)).set(parents);
    (this.moves = new Int32Array(2 * size)).set(moves);
    (this.scores = new Float32Array(2 * size)).set(scores);
  }
}
