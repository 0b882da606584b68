//! The `--poison` option, for every command that draws a board.

use chomp_core::PoisonCorner;

#[derive(clap::Args)]
pub(crate) struct Poison {
    /// Which corner to draw the poison in
    #[arg(long, value_enum, value_name = "CORNER", default_value_t = Corner::TopLeft)]
    poison: Corner,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Corner {
    TopLeft,
    BottomLeft,
}

impl Poison {
    pub(crate) fn corner(&self) -> PoisonCorner {
        match self.poison {
            Corner::TopLeft => PoisonCorner::TopLeft,
            Corner::BottomLeft => PoisonCorner::BottomLeft,
        }
    }
}
