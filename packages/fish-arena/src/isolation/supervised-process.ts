import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from "node:child_process";
import { familyOf, proportionalMb, residentMb } from "./process-table.js";

const IS_WINDOWS = process.platform === "win32";
const MEMORY_CHECK_MS = 100;
/** Finding descendants takes a read for every thread, so it is done less often. */
const CHECKS_PER_SURVEY = 5;

/**
 * Waits for its input to close, which the system does however this process ends, SIGKILL included.
 * Then it kills the bot's process group, and any descendants that have left it.
 */
const LIFELINE = `
end() {
  for list in /proc/$1/task/*/children; do
    children=; read -r children <"$list"
    for child in $children; do end "$child"; done
  done
  kill -s KILL -- "-$1" "$1"
}
read -r _; end "$1"`;

/** Where and under what cap a bot's process runs. */
export interface Surroundings {
  readonly memoryMb: number;
  readonly cwd?: string;
  /** Takes what the bot prints, which otherwise goes to standard error. */
  readonly onOutput?: (text: string) => void;
}

export const overMemoryCap = (memoryMb: number) => `went over its memory cap of ${memoryMb} MiB`;

function describeExit(code: number | null, signal: string | null): string {
  if (signal === "SIGABRT") return "aborted, which is how running out of memory can end";
  if (signal !== null) return `was killed by ${signal}`;
  const hint = code === 127 ? " (command not found)" : code === 126 ? " (not executable)" : "";
  return `exited with code ${String(code)}${hint}`;
}

function whenEnded(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.on("exit", (code, signal) => resolve(describeExit(code, signal)));
    child.on("error", (error) => {
      if (child.pid === undefined) resolve(`could not start: ${error.message}`);
    });
  });
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A child process under a memory cap, which takes its descendants with it and can't outlive us. */
export class SupervisedProcess {
  readonly child: ChildProcess;
  /** Resolves to the cause, such as "exited with code 1", once nothing of the process is left. */
  readonly ended: Promise<string>;
  #isRunning = true;
  #cause: string | undefined;
  #family: number[] = [];

  constructor(
    command: string,
    args: readonly string[],
    options: SpawnOptions,
    surroundings: Surroundings,
  ) {
    const { memoryMb, cwd } = surroundings;
    // Detached, it leads a process group. Windows instead ends attached children with their parent.
    this.child = spawn(command, args, {
      ...options,
      cwd,
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    const lifeline = this.#attachLifeline();
    const lifelineEnded = lifeline && whenEnded(lifeline);
    let checks = 0;
    const watch = setInterval(() => {
      if (checks++ % CHECKS_PER_SURVEY === 0) this.survey();
      const isOver = (measure: (pid: number) => number) =>
        this.#family.reduce((sum, pid) => sum + measure(pid), 0) > memoryMb;
      // The first measure is quick, but counts a page once for each process that shares it.
      if (isOver(residentMb) && isOver(proportionalMb)) void this.stop(overMemoryCap(memoryMb));
    }, MEMORY_CHECK_MS).unref();

    this.ended = whenEnded(this.child).then(async (exit) => {
      clearInterval(watch);
      if (!IS_WINDOWS) this.#killFamily();
      this.#isRunning = false;
      lifeline?.ref();
      lifeline?.kill("SIGKILL");
      await lifelineEnded;
      return this.#cause ?? exit;
    });
  }

  get isRunning(): boolean {
    return this.#isRunning && this.#cause === undefined;
  }

  /** Notes the descendants, which can't be traced once their parent has gone. */
  survey(): void {
    if (this.#isRunning && this.child.pid !== undefined) this.#family = familyOf(this.child.pid);
  }

  async stop(cause = "was stopped"): Promise<void> {
    if (this.isRunning) {
      this.#cause = cause;
      this.child.ref();
      this.survey();
      this.#killFamily();
    }
    await this.ended;
  }

  #attachLifeline(): ChildProcess | undefined {
    if (IS_WINDOWS || this.child.pid === undefined) return undefined;
    const lifeline = spawn("/bin/sh", ["-c", LIFELINE, "fish-lifeline", String(this.child.pid)], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    lifeline.unref();
    return lifeline;
  }

  #killFamily(): void {
    const { pid } = this.child;
    if (pid === undefined) return;
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    else for (const target of [-pid, ...this.#family.slice(1)]) kill(target);
  }
}
