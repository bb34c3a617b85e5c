// Reads a vitest JSON report, and fails unless the conformance tests ran and nothing was skipped.
import { readFileSync } from "node:fs";

const { testResults } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const tests = testResults.flatMap(({ name, assertionResults }) =>
  assertionResults.map((test) => ({ file: name, ...test })),
);
const notRun = tests.filter(({ status }) => status !== "passed");
const conformance = tests.filter(({ file }) => file.endsWith(".conformance.test.ts"));

for (const { file, fullName, status } of notRun) console.error(`${file}: ${fullName}: ${status}`);
console.log(`${conformance.length} of ${tests.length} tests are conformance tests.`);
if (notRun.length > 0 || conformance.length === 0) process.exitCode = 1;
