//! The arguments of an example that runs as a program of its own.

pub(super) fn arguments() -> Vec<String> {
    // `println!` panics once its reader has gone, as after `| head`. That is no fault.
    let codes: &[u8] = if cfg!(windows) { &[109, 232, 233] } else { &[32] };
    let is_closed =
        move |why: &str| codes.iter().any(|code| why.ends_with(&format!("(os error {code})")));
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.payload_as_str() {
        Some(why) if why.starts_with("failed printing to stdout") && is_closed(why) => {
            std::process::exit(0)
        }
        _ => report(panic),
    }));
    std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect()
}
