//! What `play --against` and `tournament` share.

use std::time::Duration;

use chomp_runner::players::{Clock, Failure};

use crate::commands::check::printable;

#[derive(clap::Args)]
pub(crate) struct Limits {
    /// How much processor time a program may use for each bite
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,
    /// How long to wait, by the clock, for a program's bite [default: five times --time]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    wait: Option<Duration>,
}

impl Limits {
    pub(crate) fn clock(&self) -> Clock {
        Clock::new(self.time, self.wait.unwrap_or(self.time * 5))
    }
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.trim_end_matches('s').parse().ok().filter(|it| (0.1..=3600.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.1 to 3600")
}

/// The error for code that makes no player.
pub(crate) fn unfit(name: &str, why: &Failure) -> anyhow::Error {
    anyhow::anyhow!(printable(format!("{name} {}\n{}", why.what, why.detail).trim_end()))
}
