//! `marking.csv`, where the instructor marks written answers. Whatever they type there is kept:
//! marks, comments, columns of their own, and rows that no longer match a submission.

use std::fs;
use std::path::{Path, PathBuf};

use chomp_classfiles::output::{Output, free_name};
use chomp_classfiles::table::{self, Csv, Expected, Row};
use chomp_classfiles::text::{fingerprint, fold};
use chomp_classfiles::{Error, MB, Result, read_file};
use chomp_text::Encoding;

use crate::record::{Line, SHEET};

const MOST_BYTES: u64 = 200 * MB;
const HEADINGS: [&str; 9] =
    ["student", "name", "exercise", "out of", "mark", "comment", "answer", "note", "key"];

#[derive(Default)]
pub(crate) struct Sheet {
    pub lines: Vec<Line>,
    more_headings: Vec<String>,
    path: PathBuf,
    /// The file as it was found.
    found: Option<Vec<u8>>,
    /// Copies that a spreadsheet saved in its own format.
    workbooks: Vec<PathBuf>,
    encoding: Option<&'static Encoding>,
    warnings: Vec<String>,
}

impl Sheet {
    /// A sheet that cannot be read stops the run, since writing a new one would lose its marks.
    pub(crate) fn open(
        folder: &Path,
        encoding: Option<&'static Encoding>,
        afresh: bool,
    ) -> Result<Sheet> {
        let path = folder.join(SHEET);
        let read = |path: &Path| read_file(path, "a marking sheet", MOST_BYTES);
        let found = path.symlink_metadata().is_ok().then(|| read(&path)).transpose()?;
        let [_, workbooks @ ..] = Sheet::paths(folder);
        let workbooks = workbooks.into_iter().filter(|workbook| workbook.is_file()).collect();
        let mut sheet = Sheet { path, found, workbooks, encoding, ..Sheet::default() };
        let mut copies =
            Vec::from_iter(sheet.found.clone().map(|bytes| (sheet.path.clone(), bytes)));
        for workbook in &sheet.workbooks {
            copies.push((workbook.clone(), read(workbook)?));
        }
        for (path, bytes) in copies.iter().filter(|_| !afresh) {
            let advice = "nothing was written, so no marks are lost; correct the file, or move it out of the folder";
            let added = sheet.add(bytes, *path != sheet.path);
            added.map_err(|why| Error::new(format!("{}: {why}; {advice}", path.display())))?;
        }
        Ok(sheet)
    }

    /// Where the sheet is, and where a spreadsheet saves it in its own formats.
    pub(crate) fn paths(folder: &Path) -> [PathBuf; 3] {
        ["csv", "xlsx", "ods"].map(|format| folder.join(SHEET).with_extension(format))
    }

    /// Whether there is no copy of it at all.
    pub(super) fn is_lost(&self) -> bool {
        self.found.is_none() && self.workbooks.is_empty()
    }

    fn add(&mut self, bytes: &[u8], from_workbook: bool) -> Result<()> {
        let is_heading = |cell: &str| HEADINGS.iter().any(|heading| fold(heading) == fold(cell));
        let expected = Expected { encoding: self.encoding, is_heading, most_rows: 2_000_000 };
        let rows = table::read(bytes, &expected)?;
        let column = |header: &Row, heading| {
            header.cells.iter().position(|cell| fold(cell) == fold(heading))
        };
        let is_header = |row: &Row| {
            ["student", "exercise", "mark"].iter().all(|one| column(row, one).is_some())
        };
        let at = rows.iter().take(table::HEADER_WITHIN).position(is_header);
        let at = at.ok_or(Error::new("it has no columns headed student, exercise and mark"))?;
        let (header, body) = (&rows[at], &rows[at + 1..]);
        let known = HEADINGS.map(|heading| column(header, heading));
        let width = rows[at..].iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let more: Vec<usize> = (0..width).filter(|&c| !known.contains(&Some(c))).collect();
        if more.len() > self.more_headings.len() {
            self.more_headings = more.iter().map(|&c| header.cell(c).to_owned()).collect();
        }
        for row in body.iter().filter(|row| row.cells != header.cells) {
            let [student, name, exercise, out_of, mark, comment, answer, note, key] =
                known.map(|column| column.map_or("", |column| row.cell(column)).to_owned());
            let version = key
                .split_once('-')
                .and_then(|(version, _)| version.strip_prefix('v')?.parse::<u32>().ok());
            if version.is_some_and(|version| version > 1) {
                return Err(Error::new(format!(
                    "line {}: a newer version of chomp wrote it; update chomp",
                    row.line
                )));
            }
            let more = more.iter().map(|&column| row.cell(column).to_owned()).collect();
            self.lines.push(Line {
                student,
                name,
                exercise,
                out_of,
                mark,
                comment,
                answer,
                note,
                key,
                more,
                from_workbook,
                as_typed: None,
            });
        }
        Ok(())
    }

    /// Running students' Rust takes minutes, in which the instructor may go on marking.
    pub(super) fn check_untouched(&self) -> Result<()> {
        let saved =
            "was saved during the run, so its new marks are not counted yet; run the command again";
        let is_untouched = fs::read(&self.path).ok() == self.found;
        is_untouched
            .then_some(())
            .ok_or_else(|| Error::new(format!("{} {saved}", self.path.display())))
    }

    /// Writes the sheet, and says how it was read and what became of a workbook.
    pub(super) fn save(&mut self, output: &Output) -> Result<Vec<String>> {
        let mut csv = Csv::for_spreadsheets();
        csv.row(HEADINGS.into_iter().chain(self.more_headings.iter().map(String::as_str)));
        for Line {
            student, name, exercise, out_of, mark, comment, answer, note, key, more, ..
        } in &self.lines
        {
            csv.row(
                [student, name, exercise, out_of, mark, comment, answer, note, key]
                    .into_iter()
                    .chain(more),
            );
        }
        let new = csv.finish();
        self.check_untouched()?;
        let has_marks = self.lines.iter().any(Line::was_typed_in);
        if let Some(found) = self.found.as_ref().filter(|&found| has_marks && *found != new) {
            output.replace(&format!("marking-backups/{}.csv", fingerprint(found)), found)?;
        }
        output.replace(SHEET, &new)?;
        self.found = Some(new);
        // Left in place, a workbook would overrule later changes to the CSV.
        for workbook in &self.workbooks {
            let kept = free_name(workbook, "merged");
            fs::rename(workbook, &kept).map_err(|cause| Error::io("rename", workbook, cause))?;
            let (workbook, kept) = (workbook.display(), kept.display());
            self.warnings
                .push(format!("the marks in {workbook} have been copied into {SHEET}, so go on marking there; the workbook is kept as {kept}"));
        }
        Ok(std::mem::take(&mut self.warnings))
    }
}
