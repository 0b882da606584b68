//! Printed text as a terminal would leave it, with its colours and without what was overwritten.

use maud::{Markup, html};

/// The terminal's eight colours, by their numbers. Black or white would vanish in some theme.
const COLOURS: [&str; 8] = ["grey", "red", "#0a0", "#c90", "#27f", "#d2d", "#0aa", "grey"];

#[derive(Clone, Copy, Default, PartialEq)]
struct Style {
    colour: Option<&'static str>,
    background: Option<&'static str>,
    is_bold: bool,
}

#[derive(Default)]
struct Screen {
    lines: Vec<Vec<(char, Style)>>,
    row: usize,
    column: usize,
    style: Style,
}

pub(super) fn html(text: &str) -> Markup {
    let mut screen = Screen::default();
    let mut signs = text.chars();
    while let Some(sign) = signs.next() {
        match sign {
            '\n' => (screen.row, screen.column) = (screen.row + 1, 0),
            '\r' => screen.column = 0,
            '\u{8}' => screen.column = screen.column.saturating_sub(1),
            '\u{1b}' => {
                let rest = signs.as_str();
                let length = match signs.next() {
                    Some('[') => rest[1..].find(|sign| !matches!(sign, ' '..='?')).map(|at| at + 1),
                    // A link or a window's title, which runs to a bell or to the next escape.
                    Some(']') => rest.find(['\u{7}', '\u{1b}']).map(|at| at - 1),
                    Some('(') => Some(1),
                    _ => None,
                };
                if let Some((code, after)) = length.and_then(|at| rest.split_at_checked(at)) {
                    signs = after.chars();
                    let command = signs.next();
                    if let Some((code, command)) = code.strip_prefix('[').zip(command) {
                        screen.obey(command, code);
                    }
                }
            }
            '\u{7}' => {}
            _ => screen.put(sign),
        }
    }
    let end = [('\n', Style::default())];
    let all: Vec<_> = screen.lines.iter().flat_map(|line| line.iter().chain(&end)).collect();
    let is_seen = |it: &&(char, Style)| !it.0.is_whitespace() || it.1.background.is_some();
    let all = &all[..all.iter().rposition(is_seen).map_or(0, |last| last + 1)];
    let all = &all[all.iter().take_while(|it| it.0 == '\n').count()..];
    html! {
        @for run in all.chunk_by(|one, next| one.1 == next.1) {
            @let (style, text) = (run[0].1, String::from_iter(run.iter().map(|it| it.0)));
            @if style == Style::default() { (text) } @else {
                @let Style { colour, background, is_bold } = style;
                @let colours = format!("--ink:{};--paper:{}", colour.unwrap_or(""), background.unwrap_or(""));
                span data-ink[colour.is_some()] data-paper[background.is_some()] data-bold[is_bold] style=(colours) { (text) }
            }
        }
    }
}

impl Screen {
    fn line(&mut self) -> &mut Vec<(char, Style)> {
        self.lines.resize(self.lines.len().max(self.row + 1), Vec::new());
        &mut self.lines[self.row]
    }

    /// The cursor never goes past the end of a line, so that a short code cannot fill the memory.
    fn put(&mut self, sign: char) {
        let (column, put) = (self.column.min(self.line().len()), (sign, self.style));
        match self.line().get_mut(column) {
            Some(old) => *old = put,
            None => self.line().push(put),
        }
        self.column = column + 1;
    }

    fn obey(&mut self, command: char, code: &str) {
        let numbers: Vec<usize> = code.split(';').map(|it| it.parse().unwrap_or(0)).collect();
        let (steps, column) = (numbers[0].max(1), self.column);
        match (command, numbers[0]) {
            ('A', _) => self.row = self.row.saturating_sub(steps),
            ('B', _) => self.row = self.row.saturating_add(steps).min(self.lines.len()),
            ('D', _) => self.column = column.saturating_sub(steps),
            ('G', _) => self.column = steps - 1,
            ('H', _) => {
                self.row = (steps - 1).min(self.lines.len());
                self.column = numbers.get(1).map_or(0, |column| column.saturating_sub(1));
            }
            ('J', 0) => {
                self.line().truncate(column);
                self.lines.truncate(self.row + 1);
            }
            ('J', 2 | 3) => (self.lines, self.row) = (Vec::new(), 0),
            ('K', 0) => self.line().truncate(column),
            ('K', 2) => self.line().clear(),
            ('m', _) => self.restyle(&numbers),
            _ => {}
        }
    }

    fn restyle(&mut self, mut numbers: &[usize]) {
        while let [number, rest @ ..] = numbers {
            let (colour, rest) = match (number, rest) {
                (38 | 48, [5, index, rest @ ..]) => ((*index < 16).then_some(index % 8), rest),
                (38 | 48, [2, red, green, blue, rest @ ..]) => {
                    let bit = |part: &usize| usize::from(*part > 127);
                    (Some(bit(red) + 2 * bit(green) + 4 * bit(blue)), rest)
                }
                _ => (Some(number % 10), rest),
            };
            let colour = colour.and_then(|colour| COLOURS.get(colour).copied());
            match number {
                0 => self.style = Style::default(),
                1 | 22 => self.style.is_bold = *number == 1,
                30..=39 | 90..=97 => self.style.colour = colour,
                40..=49 | 100..=107 => self.style.background = colour,
                _ => {}
            }
            numbers = rest;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_shown_as_a_terminal_leaves_it() {
        for (printed, shown) in [
            ("\n  a <b>\r\nc\n\n", "  a &lt;b&gt;\nc"),
            ("1 of 3\r2 of 3\r3 of 3\ndone", "3 of 3\ndone"),
            ("loading\rok", "okading"),
            ("loading\r\x1b[Kok|\x08.", "ok."),
            ("a\nb\n\x1b[2Ac", "c\nb"),
            ("old\n\x1b[2J\x1b[1;1Hnew\x1b[?25h", "new"),
            (
                "\x1b[1;31mé\x1b[0m!",
                "<span data-ink data-bold style=\"--ink:red;--paper:\">é</span>!",
            ),
            (
                "\x1b[48;2;0;0;255m \x1b[m",
                "<span data-paper style=\"--ink:;--paper:#27f\"> </span>",
            ),
            ("\x1b]8;;https://example.org\x1b\\link\x1b]8;;\x07.", "link."),
            ("a\x1b[999999999999Gb\x1b[", "ab"),
        ] {
            assert_eq!(super::html(printed).0, shown, "{printed:?}");
        }
    }
}
