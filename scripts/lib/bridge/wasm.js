/**
 * Runs the Rust program in an instance of its own, so that no state outlives a call.
 * @param {Buffer} input its stdin
 * @returns {Buffer} its stdout
 */
function runRust(input) {
  runRust.module = runRust.module || new WebAssembly.Module(unpackRust());
  const view = (at, length) => Buffer.from(wasm.memory.buffer, at >>> 0, length >>> 0);
  // Throwing is the one way to leave WebAssembly from any depth, as `exit` must.
  const host = {
    read_input: (at) => input.copy(view(at, input.length)),
    finish: (at, length) => { throw view(at, length); },
    fail: (at, length) => { throw new Error(view(at, length).toString()); },
  };
  const wasm = new WebAssembly.Instance(runRust.module, { host }).exports;
  try {
    wasm.run(input.length);
  } catch (thrown) {
    if (Buffer.isBuffer(thrown)) return thrown;
    throw thrown;
  }
}

/**
 * A byte under 128 counts the plain bytes that follow it. Any other gives the length of a repeat,
 * and the next two say how far back it starts.
 * @returns {Uint8Array} the WebAssembly module
 */
function unpackRust() {
  const [packed, bytes] = [Buffer.from(packedRust(), "base64"), []];
  for (let at = 0; at < packed.length; ) {
    const count = packed[at++];
    if (count < 128) {
      bytes.push(...packed.subarray(at, (at += count)));
    } else {
      const back = packed[at++] + 256 * packed[at++];
      for (let left = count - 128; left > 0; left--) bytes.push(bytes[bytes.length - back]);
    }
  }
  return Uint8Array.from(bytes);
}
