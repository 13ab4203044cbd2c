//! Lets a solution's own `main` run as WebAssembly, where std has no stdin and no stdout.
//!
//! `scripts/paste` appends this to the source as `mod bridge`, with `use bridge::std;`. The file's
//! top level then gets the `std` below, which differs from the real one only in its streams and in
//! `exit`. `bridge/wasm.js` is the other end.

use ::std::cell::{Cell, RefCell};
use ::std::fmt::Debug;
use ::std::process::ExitCode;

const RESERVED_HEAP: usize = 1 << 30;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn read_input(to: *mut u8);
    fn finish(output: *const u8, length: usize) -> !;
    fn fail(message: *const u8, length: usize) -> !;
}

thread_local! {
    static INPUT: Cell<&'static [u8]> = const { Cell::new(&[]) };
    static OUTPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn end(result: Result<(), String>) -> ! {
    // SAFETY: the host only reads the bytes that it is pointed to, and then throws.
    match result {
        Ok(()) => OUTPUT.with_borrow(|output| unsafe { finish(output.as_ptr(), output.len()) }),
        Err(message) => unsafe { fail(message.as_ptr(), message.len()) },
    }
}

/// Grows the heap in one step. The allocator would do it 64 KB at a time, and Node answers such
/// steps with full garbage collections. A page that is never touched takes no memory.
#[unsafe(export_name = "reserve_heap")]
extern "C" fn reserve_heap() {
    let mut block = Vec::<u8>::new();
    // Where this much is refused, the heap still grows as it is needed.
    let _ = block.try_reserve(RESERVED_HEAP);
    ::std::hint::black_box(block);
}

#[unsafe(export_name = "run")]
extern "C" fn run(input_length: usize) {
    ::std::panic::set_hook(Box::new(|panic| end(Err(panic.to_string()))));
    let input = vec![0; input_length].leak();
    // SAFETY: the host writes exactly `input_length` bytes.
    unsafe { read_input(input.as_mut_ptr()) };
    INPUT.set(input);
    end(Ending::result(crate::main as fn() -> _));
}

/// A `main` of any of the usual result types.
trait Ending {
    fn result(self) -> Result<(), String>;
}

impl Ending for fn() {
    fn result(self) -> Result<(), String> {
        self();
        Ok(())
    }
}

impl Ending for fn() -> ExitCode {
    fn result(self) -> Result<(), String> {
        let failure = || "main returned a failure".to_string();
        (self() == ExitCode::SUCCESS)
            .then_some(())
            .ok_or_else(failure)
    }
}

impl<E: Debug> Ending for fn() -> Result<(), E> {
    fn result(self) -> Result<(), String> {
        self().map_err(|error| format!("{error:?}"))
    }
}

pub mod std {
    pub use ::std::*;

    pub mod process {
        pub use ::std::process::*;

        pub fn exit(code: i32) -> ! {
            let failure = || format!("exit status {code}");
            crate::bridge::end((code == 0).then_some(()).ok_or_else(failure))
        }
    }

    pub mod io {
        use crate::bridge::{INPUT, OUTPUT};
        pub use ::std::io::*;
        use ::std::marker::PhantomData;

        pub struct StdinLock<'a>(PhantomData<&'a ()>);
        pub struct StdoutLock<'a>(PhantomData<&'a ()>);
        pub struct Stdin;
        pub type Stdout = StdoutLock<'static>;

        pub fn stdin() -> Stdin {
            Stdin
        }

        pub fn stdout() -> Stdout {
            StdoutLock(PhantomData)
        }

        impl Stdin {
            pub fn lock(&self) -> StdinLock<'static> {
                StdinLock(PhantomData)
            }

            pub fn read_line(&self, line: &mut String) -> Result<usize> {
                self.lock().read_line(line)
            }

            pub fn lines(self) -> Lines<StdinLock<'static>> {
                self.lock().lines()
            }
        }

        impl Read for Stdin {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                self.lock().read(buffer)
            }

            fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
                INPUT.take().read_to_string(text)
            }
        }

        impl Read for StdinLock<'_> {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                let count = INPUT.get().read(buffer)?;
                self.consume(count);
                Ok(count)
            }
        }

        impl BufRead for StdinLock<'_> {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                Ok(INPUT.get())
            }

            fn consume(&mut self, count: usize) {
                INPUT.set(&INPUT.get()[count..]);
            }
        }

        impl Stdout {
            pub fn lock(&self) -> Stdout {
                stdout()
            }
        }

        impl Write for StdoutLock<'_> {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                OUTPUT.with_borrow_mut(|output| output.write(bytes))
            }

            fn flush(&mut self) -> Result<()> {
                Ok(())
            }
        }
    }
}
