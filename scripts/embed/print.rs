//! Sends `print!` and `println!` to the stdout of `bridge.rs`, unless the source has its own.

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print::print(format_args!($($text)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print::print(format_args!("\n")) };
    ($($text:tt)*) => { $crate::print::print(format_args!("{}\n", format_args!($($text)*))) };
}

pub fn print(text: ::std::fmt::Arguments) {
    let _ = ::std::io::Write::write_fmt(&mut crate::bridge::std::io::stdout(), text);
}
