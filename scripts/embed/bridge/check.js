// node check.js SUBMISSION function|stdio < CASE
//
// Runs a submission on one case the way Programmers would: as a script, whose `solution` is called
// with the case's values. Prints the result as the adapter does.

const fs = require("fs");
const vm = require("vm");

/** @type {(value: *) => string} */
const toJson = (value) => {
  if (Array.isArray(value)) return `[${value.map(toJson).join(", ")}]`;
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
};

// Node's own report would quote the generated code, which tells the user nothing.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exitCode = 1;
});

const [file, kind] = process.argv.slice(2);
globalThis.require = require;
vm.runInThisContext(fs.readFileSync(file, "utf8"), { filename: file });
if (kind === "function") {
  const lines = fs.readFileSync(0, "utf8").split("\n").filter((line) => line.trim());
  console.log(toJson(globalThis.solution(...lines.map((line) => JSON.parse(line)))));
}
