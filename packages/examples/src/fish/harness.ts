import { createReadStream } from "node:fs";
import { readJsonValues } from "@x/fish-player-api/wire";
import { FishError } from "@x/fish-tree";
import { InputError, jsonLine, printable, systemCause, write } from "../io.js";
import { defineCommand, examples, type Main } from "../program.js";

/** Checks that a value is an object. `names` are the fields to ask for if it isn't. */
export function fields(json: unknown, ...names: string[]): Readonly<Record<string, unknown>> {
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return { ...json };
  throw new InputError(`expected { ${names.join(", ")} }`);
}

/** A command that answers each JSON value of its input with a line of JSON, up to the first fault. */
export function defineHarness(
  name: string,
  description: string,
  example: string,
  answer: (json: unknown) => unknown,
): Main {
  return defineCommand(name, (program, { io }) => {
    program
      .description(description)
      .argument("[file]", "JSON values, one after another; - is standard input", "-")
      .addHelpText("after", examples(`echo '${example}' | ${name}`, `${name} < 1-in.json`))
      .action(async (file: string) => {
        const source = file === "-" ? "standard input" : file;
        const chunks = file === "-" ? io.stdin : createReadStream(file);
        let place = source;
        let answered = false;
        try {
          for await (const { value, line } of readJsonValues(chunks)) {
            place = `${source}, value at line ${line}`;
            if (!(await write(io, jsonLine(await answer(value))))) return;
            [place, answered] = [source, true];
          }
        } catch (error) {
          const known = error instanceof FishError || error instanceof InputError;
          const cause = known ? error.message : systemCause(error);
          throw cause === undefined ? error : new InputError(`${place}: ${cause}`);
        }
        if (!answered)
          io.stderr.write(`${name}: warning: ${printable(source)} holds no JSON value\n`);
      });
  });
}
