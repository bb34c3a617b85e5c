// Runs the guide's own rollback code over a network that delays, reorders and repeats messages.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Random } from "../src/play/random.js";
import { verifyVersusReplay, Versus, VersusRecorder } from "../src/versus/index.js";
import { narrow } from "./matches.js";

async function importFromGuide() {
  const guide = readFileSync(new URL("../../../docs/tetris-versus.md", import.meta.url), "utf8");
  const [, code] = /```ts file=rollback\.ts([^]*?)```/.exec(guide);
  const source = JSON.stringify(fileURLToPath(new URL("../src/versus/index.ts", import.meta.url)));
  const folder = mkdtempSync(join(tmpdir(), "rollback-"));
  try {
    const file = join(folder, "rollback.ts");
    writeFileSync(
      file,
      code.replace('"@x/tetris-engine/versus"', () => source),
    );
    return await import(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { Peer } = await importFromGuide();
const ACTIONS = ["left", "right", "rotateCw", "hardDrop", "hold", "softDrop", "left", "right"];

function playOverNetwork(options, maxDelay) {
  const random = Random.seeded(options.seed);
  const peers = [0, 1].map((seat) => new Peer(seat, options));
  const recorder = new VersusRecorder(peers[0].confirmed);
  const keys = [[], []];
  const arrivals = Array.from({ length: 5000 }, () => []);
  for (let now = 0; peers.some(({ confirmed }) => confirmed.winner() === null); now++) {
    for (const [seat, message] of arrivals[now]) peers[seat].receive(message);
    peers.forEach((peer, seat) => {
      const message = peer.tick({ [ACTIONS[random.below(ACTIONS.length)]]: true });
      if (!message) return;
      keys[seat].push(message.keys);
      for (let copies = 1 + random.below(2); copies > 0; copies--) {
        arrivals[now + 1 + random.below(maxDelay)].push([1 - seat, message]);
      }
    });
  }
  return { peers, keys, replay: recorder.replay() };
}

test.each([1, 12, 50])("with keys up to %i frames late, both sides get the true match", (delay) => {
  let garbage = 0;
  for (let seed = 0; seed < 8; seed++) {
    const options = { rules: narrow(seed % 2 ? "guideline" : "tetrio-2"), seed };
    const { peers, keys, replay } = playOverNetwork(options, delay);
    const local = new Versus(options);
    while (local.winner() === null) local.tick(keys.map((own) => own[local.frames]));

    const matches = [
      ...peers.flatMap((peer) => [peer.confirmed, peer.shown]),
      verifyVersusReplay(replay),
    ];
    for (const versus of matches) expect(versus.snapshot()).toEqual(local.snapshot());
    garbage += local.stats(0).received + local.stats(1).received;
  }
  expect(garbage).toBeGreaterThan(0);
});
