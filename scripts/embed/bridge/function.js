/**
 * @param {...*} args numbers, BigInts, booleans, strings, and arrays of them
 * @returns {*} what the Rust `solution` returns, with a BigInt for each integer beyond ±(2^53 - 1)
 */
function solution(...args) {
  let rounded;
  // One JSON.stringify is far quicker than one for each item. A list's items are of one type.
  const isPlain = (value) =>
    Array.isArray(value) ? typeof value[0] === "string" || value.every(isPlain) : Number.isSafeInteger(value);
  const toJson = (value) => {
    if (Array.isArray(value)) return isPlain(value) ? JSON.stringify(value) : `[${value.map(toJson)}]`;
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      // It may have been rounded already. An f64 reads this form, and an integer refuses it.
      return (rounded = value.toExponential());
    }
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  };
  let output;
  try {
    output = runRust(Buffer.from(args.map(toJson).join("\n") + "\n")).toString();
  } catch (error) {
    if (rounded) error.message += ` (the argument ${rounded} is beyond the integers that JavaScript holds exactly)`;
    throw error;
  }
  // Rust's `{:?}` prints JSON, but for the escapes \0 and \u{…}.
  const toEscape = (escape, zero, hex) =>
    zero || hex ? JSON.stringify(String.fromCodePoint(parseInt(zero || hex, 16))).slice(1, -1) : escape;
  const result = JSON.parse(output.replace(/\\(?:(0)|u\{(\w+)\}|.)/g, toEscape));
  const isLarge = (value) =>
    Array.isArray(value) ? value.some(isLarge) : typeof value === "number" && Math.abs(value) >= 2 ** 53;
  if (!isLarge(result)) return result;
  // Only the text tells an integer that was just rounded from an f64, and has all its digits.
  const unquoted = output.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  const numbers = unquoted.match(/-?\d[\d.e+-]*/g).values();
  const toExact = (value) => {
    if (Array.isArray(value)) return value.map(toExact);
    if (typeof value !== "number") return value;
    const text = numbers.next().value;
    return !Number.isSafeInteger(value) && /^-?\d+$/.test(text) ? BigInt(text) : value;
  };
  return toExact(result);
}
