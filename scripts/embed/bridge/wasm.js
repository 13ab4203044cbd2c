/**
 * Runs the Rust program in an instance of its own, so that no state outlives a call.
 * @param {Buffer} input its stdin
 * @returns {Buffer} its stdout
 */
function runRust(input) {
  runRust.module = runRust.module || new WebAssembly.Module(Buffer.from(rustInBase64(), "base64"));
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
