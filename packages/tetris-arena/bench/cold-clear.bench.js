// Plays AttackBot against Cold Clear 2 (github.com/MinusKelvin/cold-clear-2), whose program is
// named by COLD_CLEAR_2. GAMES (200), SEED (1) and THINK_MS (20) change the match.
//
// Both sides are measured in CPU time, so that the result holds on a busy machine too. The opponent
// is stopped outside its turn, and is asked for its move once its search thread has had THINK_MS.
// It keeps its tree between moves, and the upkeep of that tree is free. Ours gets as many nodes as
// it has lately managed in that time, counting everything that this process does in its turn.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { AttackBot } from "@x/tetris-engine/bot";
import { place } from "@x/tetris-engine/search";
import { TbpFrontEnd } from "@x/tetris-engine/tbp";
import { Versus } from "@x/tetris-engine/versus";

const { COLD_CLEAR_2, GAMES = 200, SEED = 1, THINK_MS = 20 } = process.env;
const MAX_PIECES = 1000;
/** The part of its time that ours aims to use, so that its mean stays under the limit. */
const AIM = 0.97;

/** The CPU time of a process's main thread and of its other threads, in milliseconds. */
function cpuOf(pid) {
  const time = { main: 0, others: 0 };
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const [nanoseconds] = readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ");
    time[Number(thread) === pid ? "main" : "others"] += nanoseconds / 1e6;
  }
  return time;
}

function startColdClear(tally) {
  const child = spawn(COLD_CLEAR_2, { stdio: ["pipe", "pipe", "inherit"] });
  // A stopped process would outlive us.
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const lines = on(createInterface({ input: child.stdout }), "line", { close: ["close"] });
  const write = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const read = async () => JSON.parse((await lines.next()).value[0]);
  let [isAsked, hasThought] = [false, false];
  const frontEnd = new TbpFrontEnd({
    send(message) {
      isAsked = message.type === "suggest";
      write(message);
    },
    async receive() {
      // Its first answer shows that it has taken in the position, and starts its clock.
      const answer = await read();
      if (!isAsked || hasThought) return answer;
      const until = cpuOf(child.pid).others + Number(THINK_MS);
      for (let left; (left = until - cpuOf(child.pid).others) > 0;) await sleep(left);
      hasThought = true;
      write({ type: "suggest" });
      const suggestion = await read();
      tally.nodes += suggestion.move_info.nodes;
      return suggestion;
    },
  });
  return {
    async choose(game) {
      hasThought = false;
      child.kill("SIGCONT");
      const choice = await frontEnd.choose(game);
      child.kill("SIGSTOP");
      return choice;
    },
    async close() {
      const { main, others } = cpuOf(child.pid);
      tally.cpuMs += main + others;
      process.off("exit", kill);
      kill();
      await once(child, "exit");
    },
  };
}

function startOurs(tally) {
  let [nodes, bot, moves, spentMs] = [10_000, null, 0, 0];
  return {
    choose(game, incoming) {
      bot ??= new AttackBot({ nodes });
      const start = process.cpuUsage();
      const placement = bot.choose(game, { incoming });
      const { user, system } = process.cpuUsage(start);
      const ms = (user + system) / 1000;
      tally.cpuMs += ms;
      tally.nodes += nodes;
      spentMs += ms;
      if (++moves === 200) {
        nodes = Math.round((nodes * AIM * THINK_MS * moves) / spentMs);
        [bot, moves, spentMs] = [null, 0, 0];
      }
      return { placement, forfeit: null };
    },
  };
}

/** Returns the winner's seat, or null for a draw. */
async function playGame(versus, players, first, tallies) {
  for (let turn = 0; turn < 2 * MAX_PIECES && versus.winner() === null; turn++) {
    const seat = (first + turn) % 2;
    const game = versus.games[seat];
    const { placement, forfeit } = await players[seat].choose(game, versus.incoming(seat));
    if (forfeit) {
      console.error(`Seed ${versus.seed}: ${forfeit.message}`);
      tallies[seat].forfeits++;
      return 1 - seat;
    }
    place(game, placement);
  }
  return versus.winner();
}

async function playMatch() {
  const tallies = [0, 1].map(() => ({
    wins: 0,
    forfeits: 0,
    pieces: 0,
    attack: 0,
    cpuMs: 0,
    nodes: 0,
  }));
  const ours = startOurs(tallies[0]);
  for (let index = 0; index < GAMES; index++) {
    const versus = new Versus({ seed: SEED * 1_000_000 + index });
    const theirs = startColdClear(tallies[1]);
    const winner = await playGame(versus, [ours, theirs], index % 2, tallies).finally(theirs.close);
    tallies.forEach((tally, seat) => {
      tally.wins += winner === seat ? 1 : 0;
      tally.pieces += versus.stats(seat).pieces;
      tally.attack += versus.stats(seat).attack;
    });
    if (index % 10 === 9)
      console.error(`${index + 1} games: ${tallies.map((it) => it.wins).join(" to ")}`);
  }
  return tallies;
}

if (!COLD_CLEAR_2 || process.platform !== "linux") {
  console.log("Not run: it needs Linux, and the path of Cold Clear 2 in COLD_CLEAR_2.");
} else {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  const tallies = await playMatch();
  const draws = GAMES - tallies[0].wins - tallies[1].wins;
  const rounded = (value) => Number(value.toPrecision(3));
  console.table(
    tallies.map(({ wins, forfeits, pieces, attack, cpuMs, nodes }, seat) => ({
      bot: ["AttackBot", "Cold Clear 2"][seat],
      wins,
      draws,
      forfeits,
      "score, %": rounded((100 * (wins + draws / 2)) / GAMES),
      pieces,
      "attack a piece": rounded(attack / pieces),
      "CPU ms a move": rounded(cpuMs / pieces),
      "nodes a move": rounded(nodes / pieces),
    })),
  );
  const [ours, theirs] = tallies.map(({ cpuMs, pieces }) => cpuMs / pieces);
  if (ours > theirs) {
    console.error("AttackBot had more CPU time than its opponent, so the result doesn't count.");
    process.exitCode = 1;
  }
}
