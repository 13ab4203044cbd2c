// node call_solution.js BRUTE < CASE
//
// Runs a brute force that may hold only `solution`, as an answer on Programmers does: calls that with
// the case's JSON values, and prints the result. A file that reads stdin by itself is only run.

const fs = require("fs");
const vm = require("vm");

const file = process.argv[2];
const write = process.stdout.write.bind(process.stdout);
/** @type {string[]} */
const printed = [];
process.stdout.write = (text) => printed.push(String(text)) > 0;

const source = fs.readFileSync(file, "utf8");
const ending = '\n;return typeof solution === "function" ? solution : undefined;';
const load = vm.compileFunction(source.replace(/^\uFEFF?#!.*/, "") + ending, ["require", "module", "exports"], { filename: file });
const solution = load(require, { exports: {} }, {});

// By now a file that reads stdin has done so, even if it waits for events.
process.once("beforeExit", () => {
  const isUnread = solution && !/\/dev\/stdin/.test(source);
  const lines = isUnread ? fs.readFileSync(0, "utf8").split("\n").filter((line) => line.trim()) : [];
  const result = lines.length > 0 ? JSON.stringify(solution(...lines.map((line) => JSON.parse(line)))) + "\n" : null;
  write(result ?? printed.join(""));
});
