import type { Awaitable, Player } from "@x/fish-player-api";
import { greedyPlayer } from "@x/fish-player-api/players";
import {
  createTree,
  type Move,
  type Position,
  type State,
  tryAction,
  tryPlace,
} from "@x/fish-tree";

/** What the page shows while it waits for the person. */
export interface Question {
  readonly prompt: string;
  /** The penguins that can move. */
  readonly movable?: readonly Position[];
  readonly chosen?: Position;
  /** Where the chosen penguin can go. */
  readonly marked?: readonly Position[];
}

interface Pending {
  pick(position: Position): void;
  delegate(): void;
}

const same = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];
const TURN = { remainingMs: () => Infinity, movesSince: null };

/** A player whose answers are clicks. The referee ejects for an illegal answer, so it gives none. */
export class Person implements Player {
  readonly #ask: (question: Question) => void;
  #pending: Pending | undefined;

  constructor(ask: (question: Question) => void) {
    this.#ask = ask;
  }

  pick(position: Position): void {
    this.#pending?.pick(position);
  }

  /** Answers as the greedy player would. */
  delegate(): void {
    this.#pending?.delegate();
  }

  setup(state: State): Promise<Position> {
    this.#ask({ prompt: `Place penguin ${state.players[0]!.places.length + 1} on any free tile.` });
    return this.#wait(
      () => greedyPlayer().setup(state, TURN),
      (position) => {
        const result = tryPlace(state, position);
        if (result.legal) return position;
        this.#ask({ prompt: `Not there: ${result.message}.` });
        return undefined;
      },
    );
  }

  takeTurn(state: State): Promise<Move> {
    const tree = createTree(state);
    const movable = tree.moves.map(([from]) => from);
    let chosen: Position | undefined;
    const ask = (prompt: string) => {
      const marked = tree.moves.flatMap(([from, to]) => (chosen && same(from, chosen) ? [to] : []));
      this.#ask({ prompt, movable, chosen, marked });
    };
    ask("Your move: pick a penguin.");
    return this.#wait(
      () => greedyPlayer().takeTurn(state, TURN),
      (position) => {
        if (movable.some((from) => same(from, position))) {
          chosen = position;
          ask("Now pick a green tile.");
        } else if (chosen) {
          const result = tryAction(tree, [chosen, position]);
          if (result.legal) return [chosen, position] as const;
          ask(`Not ${result.message}.`);
        } else ask("Pick one of your penguins that can move.");
        return undefined;
      },
    );
  }

  /** Waits until a pick completes an answer, or the person asks for the suggested one. */
  #wait<Answer>(
    suggest: () => Awaitable<Answer>,
    judge: (position: Position) => Answer | undefined,
  ): Promise<Answer> {
    return new Promise((resolve) => {
      const answer = (value: Awaitable<Answer> | undefined) => {
        if (value === undefined) return;
        this.#pending = undefined;
        resolve(value);
      };
      this.#pending = { pick: (at) => answer(judge(at)), delegate: () => answer(suggest()) };
    });
  }
}
