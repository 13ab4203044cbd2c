{
  /** @type {Buffer[]} */
  const chunks = [];
  process.stdin.on("data", (chunk) => chunks.push(chunk));
  process.stdin.on("end", () => process.stdout.write(runRust(Buffer.concat(chunks))));
}
