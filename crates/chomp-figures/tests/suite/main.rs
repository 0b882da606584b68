//! The tests of `chomp-figures`, a module for each subject.

mod charts;
mod figures;
mod games;
mod nothing_hidden;
mod pictures;
mod proofs;
mod shown;
