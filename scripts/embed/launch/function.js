// node function.js FILE < CASE
//
// Calls the `solution` in FILE with the case's JSON values, as Programmers does, and prints the result.

const fs = require("fs");
const { createRequire } = require("module");
const vm = require("vm");

/**
 * JSON.stringify refuses a BigInt, and spells a typed array as an object.
 * @param {any} value
 * @returns {string}
 */
function toJson(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, toJson).join(",")}]`;
  return JSON.stringify(value);
}

const file = process.argv[2];
const lines = fs.readFileSync(0, "utf8").split("\n").filter((line) => line.trim());
// Whatever the file itself prints is no part of its answer.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = () => true;

const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!.*/, "");
const load = vm.compileFunction(`${source}\n;return solution;`, ["require", "module", "exports"], { filename: file });
const solution = load(createRequire(file), { exports: {} }, {});
write(`${toJson(solution(...lines.map((line) => JSON.parse(line))))}\n`);
