// Shows the value that a cell ends in, in the best way that its type allows.
//
// Each struct here dereferences to the next, and has a method `show` for some types only. So
// `last(&value).show()` finds the first of them that takes the value.

use std::fmt::{self, Debug, Display, Write};
use std::ops::Deref;

use chomp_core::{Outcome, Square};
use chomp_show::{Show, show};

/// More would bury the notebook, or pass the limit on its output.
const MOST_BYTES: usize = 10_000;

pub fn last<T: ?Sized>(value: &T) -> Listed<'_, T> {
    Listed(Drawn(Displayed(Debugged(Opaque(value)))))
}

pub struct Opaque<'a, T: ?Sized>(&'a T);

macro_rules! chain {
    ($($way:ident($next:ident),)*) => {$(
        pub struct $way<'a, T: ?Sized>($next<'a, T>);

        impl<'a, T: ?Sized> Deref for $way<'a, T> {
            type Target = $next<'a, T>;

            fn deref(&self) -> &$next<'a, T> {
                &self.0
            }
        }
    )*};
}

chain! { Listed(Drawn), Drawn(Displayed), Displayed(Debugged), Debugged(Opaque), }

impl<T: Plain + ?Sized> Listed<'_, T> {
    pub fn show(&self) {
        // A cell that ends in a loop or in `println!(…)` has the value `()`.
        match self.value().text() {
            nothing if nothing == "()" => {}
            text => print(text),
        }
    }
}

impl<T: Show + ?Sized> Drawn<'_, T> {
    pub fn show(&self) {
        show(self.value());
    }
}

impl<T: Display + ?Sized> Displayed<'_, T> {
    pub fn show(&self) {
        print(self.value());
    }
}

impl<T: Debug + ?Sized> Debugged<'_, T> {
    pub fn show(&self) {
        print(format_args!("{:?}", self.value()));
    }
}

impl<T: ?Sized> Opaque<'_, T> {
    fn value(&self) -> &T {
        self.0
    }

    pub fn show(&self) {
        // Without its modules, a type has the same name on the Rust Playground.
        let parts = std::any::type_name::<T>().split("::");
        let name = parts.fold(String::new(), |name, part| {
            let is_module = |sign: char| sign.is_alphanumeric() || "_{}".contains(sign);
            name.trim_end_matches(is_module).to_owned() + part
        });
        print(format_args!(
            "This value of type {name} cannot be printed. If the type is your own, put \
             #[derive(Debug)] above it."
        ));
    }
}

/// Numbers and squares, and lists of them. They come first because a type that Rust has yet to
/// work out fits any method, and such a type is nearly always a number.
#[diagnostic::on_unimplemented(
    message = "the cell ends in a value whose type is only settled by later code",
    note = "write the type where the variable is made, as in `let list: Vec<Position> = Vec::new();`"
)]
pub trait Plain {
    fn text(&self) -> String;
}

macro_rules! plain {
    ($format:literal: $($plain:ty),*) => {$(
        impl Plain for $plain {
            fn text(&self) -> String {
                format!($format, self)
            }
        }
    )*};
}

plain!("{}": i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool, Square, Outcome);
plain!("{:?}": f32, f64, ());

// A cell that ends in `if done { return } else { panic!() }` has the type `!`, which stable Rust
// can name only as what a function returns.
pub trait Function {
    type Returned;
}

impl<T> Function for fn() -> T {
    type Returned = T;
}

impl Plain for <fn() -> ! as Function>::Returned {
    fn text(&self) -> String {
        String::new()
    }
}

impl<T: Plain + ?Sized> Plain for &T {
    fn text(&self) -> String {
        T::text(self)
    }
}

impl<T: Plain> Plain for Option<T> {
    fn text(&self) -> String {
        self.as_ref().map_or("None".into(), |some| format!("Some({})", some.text()))
    }
}

impl<T: Plain> Plain for [T] {
    fn text(&self) -> String {
        format!("[{}]", Vec::from_iter(self.iter().take(MOST_BYTES).map(T::text)).join(", "))
    }
}

impl<T: Plain, const N: usize> Plain for [T; N] {
    fn text(&self) -> String {
        self[..].text()
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn text(&self) -> String {
        self[..].text()
    }
}

fn print(value: impl Display) {
    let mut start = Start(String::new());
    match write!(start, "{value}") {
        Ok(()) => println!("{}", start.0),
        Err(_) => println!("{}…\nThe value goes on. To see all of it, use println!.", start.0),
    }
}

/// The start of a text. Writing more fails, which ends the formatting.
struct Start(String);

impl Write for Start {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = text.floor_char_boundary(MOST_BYTES - self.0.len());
        self.0 += &text[..end];
        if end == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
