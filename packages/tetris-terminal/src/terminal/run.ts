import { FixedStep } from "@x/tetris-engine";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Notices } from "../model/notices.js";
import { Speaker } from "../music/speaker.js";
import { drawScreen, drawTooSmall, fits } from "../screen/screen.js";
import type { Input } from "./key-decoder.js";
import type { Capabilities } from "./palette.js";
import { Renderer } from "./renderer.js";
import type { Scene } from "./scene.js";
import { Terminal, type TerminalIo } from "./terminal.js";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;
const CAN_SUSPEND = process.platform !== "win32";
/** Long enough to hear of a signal that came while we were stopped, as from `kill %1`. */
const WAKE_MS = 20;

interface RunOptions {
  readonly io: TerminalIo;
  readonly capabilities: Capabilities;
  readonly notices: Notices;
  /** Emits `change` when the scene has something new to show that no key or tick caused. */
  readonly changes?: NodeJS.EventEmitter;
  /** Saves what must not be lost. It runs once the terminal is restored, however the scene ended. */
  readonly save?: () => Promise<void>;
}

/** Connects a scene to the terminal, the clock, the speaker and the process's signals. */
class Runner {
  readonly #scene: Scene;
  readonly #options: RunOptions;
  readonly #renderer: Renderer;
  readonly #terminal: Terminal;
  readonly #speaker: Speaker;
  readonly #undo: (() => void)[] = [];
  #clock: { step: FixedStep; lastMs: number } | null = null;
  #timer: NodeJS.Timeout | undefined;
  #state: "running" | "suspended" | "ended" = "running";
  #signal: NodeJS.Signals | null = null;
  #settle: { resolve: () => void; reject: (error: unknown) => void } | undefined;

  constructor(scene: Scene, options: RunOptions) {
    const { io, capabilities } = options;
    this.#scene = scene;
    this.#options = options;
    this.#renderer = new Renderer(capabilities);
    this.#speaker = new Speaker(io.env);
    this.#terminal = new Terminal(io, this.#renderer, (inputs) => {
      this.#update(() => inputs.forEach((input) => this.#handle(input)));
    });
  }

  async run(): Promise<NodeJS.Signals | null> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.#settle = { resolve, reject };
        this.#listen();
        this.#update(() => this.#terminal.enter());
      });
    } finally {
      // The handlers stay until the saves are done, so that a second signal can't cut them short.
      await this.#finish().finally(() => this.#undo.forEach((undo) => undo()));
    }
    return this.#signal;
  }

  async #finish(): Promise<void> {
    const { io, notices, save } = this.#options;
    await Promise.all([this.#speaker.stop(), save?.()]);
    const text = notices.spellOut().join("");
    if (text === "") return;
    await new Promise((resolve) => io.stderr.write(text, resolve));
    // A terminal that has hung up reports the failed write a turn later.
    await nextTurn();
  }

  #listen(): void {
    const { io, notices, changes } = this.#options;
    const on = (emitter: NodeJS.EventEmitter, event: string, listener: () => void) => {
      emitter.on(event, listener);
      this.#undo.push(() => emitter.off(event, listener));
    };
    const hangUp = () => this.#end("SIGHUP");
    const redraw = () => this.#update(() => this.#renderer.reset());
    for (const signal of ENDING_SIGNALS) on(process, signal, () => this.#end(signal));
    // These two come before Node prints an uncaught error.
    on(process, "uncaughtExceptionMonitor", () => this.#end(null));
    on(process, "exit", () => this.#end(null));
    on(io.stdin, "end", hangUp);
    on(io.stdin, "error", hangUp);
    on(io.stdout, "error", hangUp);
    on(io.stderr, "error", hangUp);
    on(io.stdout, "resize", redraw);
    on(notices, "notice", () => this.#update());
    if (changes) on(changes, "change", () => this.#update());
    if (!CAN_SUSPEND) return;
    // The libraries that clean up after a signal would make a limit on file sizes fatal.
    on(process, "SIGXFSZ", () => undefined);
    on(process, "SIGTSTP", this.#onStopSignal);
    on(process, "SIGCONT", () => {
      if (this.#state === "running") this.#standDown(() => undefined);
    });
  }

  /** Catches up with the clock, makes a change, and brings the screen and the speaker up to date. */
  #update(change?: () => void): void {
    this.#guard(() => {
      this.#tick();
      change?.();
      this.#present();
    });
  }

  readonly #onFrame = (): void => {
    this.#timer = undefined;
    this.#guard(() => {
      if (this.#tick()) this.#present();
      else this.#keepTime();
    });
  };

  /** Does a step of a running scene. An error in it ends the scene. */
  #guard(step: () => void): void {
    if (this.#state !== "running") return;
    try {
      step();
    } catch (error) {
      this.#settle?.reject(error);
      this.#end(null);
    }
  }

  /** Plays the frames that are due, and says whether they changed anything. */
  #tick(): boolean {
    const clock = this.#clock;
    if (clock === null) return false;
    let changed = false;
    const now = performance.now();
    for (let due = clock.step.advance(now - clock.lastMs); due > 0; due--) {
      if (this.#scene.tick()) changed = true;
    }
    clock.lastMs = now;
    return changed;
  }

  #present(): void {
    if (this.#state !== "running") return;
    const scene = this.#scene;
    const { columns, rows } = this.#terminal.size();
    if (fits(columns, rows)) {
      this.#terminal.show(drawScreen(scene.view(), this.#options.notices.headline));
    } else {
      scene.pause();
      this.#terminal.show(drawTooSmall(columns, rows));
    }
    if (scene.wantsMusic()) this.#speaker.play();
    else void this.#speaker.stop();
    this.#keepTime();
  }

  #keepTime(): void {
    const rate = this.#scene.frameRate();
    if (rate === null) this.#stopClock();
    else if (this.#timer === undefined) this.#awaitFrame(rate);
  }

  #awaitFrame(rate: number): void {
    const { step, lastMs } = (this.#clock ??= {
      step: new FixedStep(rate),
      lastMs: performance.now(),
    });
    const wait = step.untilNextMs() - (performance.now() - lastMs);
    // A timer may fire up to a millisecond early, which would cost a second wake-up.
    this.#timer = setTimeout(this.#onFrame, Math.max(0, Math.ceil(wait)) + 1);
  }

  #stopClock(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#clock = null;
  }

  #handle(input: Input): void {
    if (this.#state !== "running" || input.type === "kitty") return;
    const { columns, rows } = this.#terminal.size();
    if (input.type === "blur") this.#scene.releaseKeys?.();
    else if (input.key === "ctrl-c") this.#end(null);
    else if (input.key === "ctrl-z" && CAN_SUSPEND) this.#suspend(0);
    else if (fits(columns, rows)) this.#scene.key(input, this.#terminal.reportsReleases);
    if (this.#scene.hasQuit()) this.#end(null);
  }

  readonly #onStopSignal = (): void => {
    if (this.#state === "running") this.#suspend(process.pid);
  };

  /** Stops a process. For Ctrl-Z that is our whole group (0), with any `npm` that started us. */
  #suspend(target: number): void {
    this.#standDown(() => {
      process.off("SIGTSTP", this.#onStopSignal);
      process.kill(target, "SIGTSTP");
      process.on("SIGTSTP", this.#onStopSignal);
    });
  }

  /** Pauses, hands the terminal back for the length of `meanwhile`, and takes it again. */
  #standDown(meanwhile: () => void): void {
    this.#state = "suspended";
    this.#scene.pause();
    this.#release();
    meanwhile();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#state = "running";
      this.#update(() => this.#terminal.enter());
      // A stopped process isn't told when the window changes its size.
      process.kill(process.pid, "SIGWINCH");
    }, WAKE_MS);
  }

  #end(signal: NodeJS.Signals | null): void {
    if (this.#state === "ended") return;
    this.#state = "ended";
    this.#signal = signal;
    this.#release();
    this.#settle?.resolve();
  }

  #release(): void {
    this.#stopClock();
    this.#terminal.leave();
    void this.#speaker.stop();
  }
}

/** Runs a scene until it quits. A signal that ends it is sent again once all is put away. */
export async function run(scene: Scene, options: RunOptions): Promise<void> {
  const signal = await new Runner(scene, options).run();
  if (signal === null) return;
  process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
  // A library's handler may take the signal first, and needs a turn to pass it on.
  await sleep(WAKE_MS);
}
