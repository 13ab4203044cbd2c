// The site times the call, so the module is compiled, and its first instance made, as this file loads.
runRust.program = new WebAssembly.Module(Buffer.from(rustInBase64(), "base64"));
runRust.unused = [instantiate(runRust.program, 0)];

/**
 * Runs the Rust program, again on a larger stack if it recurses too deep for this one.
 * @param {Buffer} input its stdin
 * @returns {Buffer} its stdout
 */
function runRust(input) {
  const run = runRust.unused.pop() || instantiate(runRust.program, 0);
  try {
    return run(input);
  } catch (error) {
    // Node's stack overflows with the first of these, and the module's own with the second.
    const mayBeDeep = error instanceof RangeError || error instanceof WebAssembly.RuntimeError;
    const reply = mayBeDeep && runInWorker(runRust.program, input);
    if (!reply || reply.error) throw reply ? reply.error : error;
    return Buffer.from(reply.output);
  }
}

/**
 * Each run has an instance of its own, so that no state outlives a call.
 * @param {WebAssembly.Module} program
 * @param {number} pages of 64 KB for a larger stack, which would slow every call if it were built in
 * @returns {(stdin: Buffer) => Buffer} what runs the instance, once, and gives its stdout
 */
function instantiate(program, pages) {
  let input;
  const view = (at, length) => Buffer.from(wasm.memory.buffer, at >>> 0, length >>> 0);
  // Throwing is the one way to leave WebAssembly from any depth, as `exit` must.
  const host = {
    read_input: (at) => input.copy(view(at, input.length)),
    finish: (at, length) => { throw view(at, length); },
    fail: (at, length) => { throw new Error(view(at, length).toString()); },
  };
  const wasm = new WebAssembly.Instance(program, { host }).exports;
  if (pages) wasm.__stack_pointer.value = (wasm.memory.grow(pages) + pages) * 65536;
  wasm.reserve_heap();
  return (stdin) => {
    input = stdin;
    try {
      wasm.run(input.length);
    } catch (thrown) {
      if (Buffer.isBuffer(thrown)) return thrown;
      throw thrown;
    }
  };
}

/**
 * @param {WebAssembly.Module} program
 * @param {Buffer} input
 * @returns {{output?: Uint8Array, error?: Error} | undefined} nothing where there are no workers
 */
function runInWorker(program, input) {
  const code = `${instantiate}
    const { program, input, stage, port } = require("worker_threads").workerData;
    const reach = (number) => (Atomics.store(stage, 0, number), Atomics.notify(stage, 0));
    reach(1);
    try {
      port.postMessage({ output: new Uint8Array(instantiate(program, 4096)(Buffer.from(input))) });
    } catch (error) {
      port.postMessage({ error });
    }
    reach(2);`;
  try {
    const { MessageChannel, Worker, receiveMessageOnPort } = require("worker_threads");
    const [stage, { port1, port2 }] = [new Int32Array(new SharedArrayBuffer(4)), new MessageChannel()];
    const workerData = { program, input, stage, port: port2 };
    const options = { eval: true, workerData, transferList: [port2], resourceLimits: { stackSizeMb: 256 } };
    new Worker(code, options).on("error", () => {}).unref();
    // A worker that has not started in 5 s never will.
    Atomics.wait(stage, 0, 0, 5000);
    Atomics.wait(stage, 0, 1);
    return receiveMessageOnPort(port1).message;
  } catch {
    return undefined;
  }
}
