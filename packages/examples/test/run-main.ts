import { Readable, Writable } from "node:stream";

function collector() {
  const chunks = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
  return { stream, text: () => Buffer.concat(chunks).toString() };
}

/** Runs a command in this process, as if its streams were pipes. */
export async function runMain(main, argv, { stdin = "", env = {} } = {}) {
  const [stdout, stderr] = [collector(), collector()];
  const code = await main(argv, {
    stdin: Readable.from([Buffer.from(stdin)], { objectMode: false }),
    stdout: stdout.stream,
    stderr: stderr.stream,
    env,
  });
  return { code, stdout: stdout.text(), stderr: stderr.text() };
}
