//! Verdicts on students' Rust. Code that has been judged is not judged again, unless the
//! verdict is doubtful.

use std::collections::BTreeMap;
use std::sync::Mutex;

use chomp_classfiles::text::{fingerprint, shorten, tidy};
use chomp_exercises::Judge;

use super::work::Verdict;
use crate::record::RustVerdict;

const PASTED: &str = "the code does not compile, because it has curly quotes, no-break spaces or \
                      similar characters, which pasting may have added";

/// Runs a student's code against an exercise's judge. An error is no verdict, so the answer waits.
pub type RunRust<'a> = &'a (dyn Fn(&Judge, &str) -> Result<RustVerdict, String> + Sync);

pub(crate) struct Verdicts<'a> {
    known: Mutex<BTreeMap<String, RustVerdict>>,
    run: Option<RunRust<'a>>,
}

impl<'a> Verdicts<'a> {
    pub(crate) fn new(
        known: BTreeMap<String, RustVerdict>,
        run: Option<RunRust<'a>>,
    ) -> Verdicts<'a> {
        Verdicts { known: Mutex::new(known), run }
    }

    /// Those that were known, and the new ones.
    pub(super) fn all(self) -> BTreeMap<String, RustVerdict> {
        self.known.into_inner().expect("nothing that holds the lock panics")
    }

    /// Code waits if the compiler stopped at a sign that a phone or a word processor put in.
    pub(super) fn on(&self, judge: &Judge, code: &str) -> Verdict {
        let is_pasted = |ran: &RustVerdict| {
            let mut signs = code.chars().filter(|sign| !sign.is_ascii());
            ran.detail.contains("unknown start of token")
                && signs.any(|sign| chomp_text::normal(&sign.to_string()).is_ascii())
        };
        match self.judged(judge, code) {
            Verdict::Ran(ran) if !ran.passed && is_pasted(&ran) => Verdict::Doubt(PASTED.into()),
            verdict => verdict,
        }
    }

    fn judged(&self, judge: &Judge, code: &str) -> Verdict {
        let key = fingerprint(serde_json::json!([judge, code]).to_string());
        let known = || self.known.lock().expect("nothing that holds the lock panics");
        let found = known().get(&key).cloned();
        let run = match (found, self.run) {
            (Some(verdict), run) if !verdict.is_doubtful || run.is_none() => {
                return Verdict::Ran(verdict);
            }
            (_, None) => return Verdict::Waiting,
            (_, Some(run)) => run,
        };
        let (judged, mut known) = (run(judge, code), known());
        if known.get(&key).is_some_and(|old| old.is_doubtful) {
            known.remove(&key);
        }
        match judged {
            Ok(verdict) => Verdict::Ran(known.entry(key).or_insert(verdict).clone()),
            Err(why) => {
                Verdict::Doubt(format!("the code got no verdict: {}", shorten(&tidy(&why), 600)))
            }
        }
    }
}
