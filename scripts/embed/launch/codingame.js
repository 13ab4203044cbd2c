// Loaded before a JavaScript program that reads stdin, which on CodinGame may use these globals.

/** @type {string[] | undefined} The lines that are left, the next one last. */
let lines;

globalThis.readline = () => {
  lines ??= require("fs").readFileSync(0, "utf8").split(/\r?\n/).reverse();
  return lines.pop();
};
globalThis.print = console.log;
globalThis.printErr = console.error;
