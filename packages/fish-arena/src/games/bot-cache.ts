import { setImmediate } from "node:timers/promises";
import { FishError } from "@x/fish-tree";
import { type IsolationOptions, loadBot, type LoadedPlayer } from "../isolation/load-player.js";
import { type Contender, identify, isVersion, labelOf, type Launch } from "./versions.js";

/** Each loaded module is an idle process, and a league may have many more than this. */
const MAX_LOADED = 12;
/** How many characters are kept from each end of what a bot prints in one task. */
const OUTPUT_END = 1000;

/** The start and the end of what a bot has printed. */
class Output {
  #text = "";
  #isCut = false;

  add(text: string): void {
    this.#text += text;
    if (this.#text.length <= 2 * OUTPUT_END) return;
    this.#text = this.#text.slice(0, OUTPUT_END) + this.#text.slice(-OUTPUT_END);
    this.#isCut = true;
  }

  async take(): Promise<string> {
    // The last of it may still be in the pipe.
    await setImmediate();
    const cut = this.#isCut ? "\n[…]\n" : "";
    const text = this.#text.slice(0, OUTPUT_END) + cut + this.#text.slice(OUTPUT_END);
    [this.#text, this.#isCut] = ["", false];
    return text;
  }
}

export interface CachedBot extends LoadedPlayer {
  /** Why it didn't load. Its players then fail at their first call. */
  readonly loadError?: Error;
  readonly output: Pick<Output, "take">;
}

/** The bots that one job has loaded. It loads none but those on its roster. */
export class BotCache {
  readonly #roster: ReadonlyMap<string, Launch>;
  readonly #limits: Required<IsolationOptions>;
  /** The bot that was used longest ago comes first. */
  readonly #loaded = new Map<string, CachedBot>();

  constructor(roster: readonly Launch[], limits: Required<IsolationOptions>) {
    this.#roster = new Map(roster.map((launch) => [labelOf(identify(launch)), launch]));
    this.#limits = limits;
  }

  /** With `keepsOutput`, what the bot prints goes to its `output`, not to standard error. */
  async get(contender: Contender, keepsOutput: boolean): Promise<CachedBot> {
    const label = labelOf(contender);
    const launch = label === "random" ? { argument: label } : this.#roster.get(label);
    if (!launch) throw new FishError("invalid-player", `${label}: not on the roster`);
    // A process that starts from now on would load the new text, and mix two versions' results.
    if (!isVersion(contender, identify(launch))) {
      throw new FishError("invalid-player", `${label}: the file has changed in mid-match`);
    }
    const key = JSON.stringify([label, keepsOutput]);
    const bot = this.#loaded.get(key) ?? (await this.#load(launch, keepsOutput));
    this.#loaded.delete(key);
    if (!bot.loadError) this.#loaded.set(key, bot);
    for (const [oldest, unused] of [...this.#loaded].slice(0, -MAX_LOADED)) {
      this.#loaded.delete(oldest);
      await unused.close();
    }
    return bot;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#loaded.values()].map((bot) => bot.close()));
  }

  async #load({ argument, cwd }: Launch, keepsOutput: boolean): Promise<CachedBot> {
    const output = new Output();
    const onOutput = keepsOutput ? (text: string) => output.add(text) : undefined;
    try {
      return { ...(await loadBot(argument, { ...this.#limits, cwd, onOutput })), output };
    } catch (error) {
      const loadError = error as Error;
      const [create, close] = [() => Promise.reject(loadError), () => Promise.resolve()];
      return { name: argument, startupMs: 0, create, close, loadError, output };
    }
  }
}
