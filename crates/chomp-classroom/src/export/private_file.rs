//! Writing an export so that git, a built site and the machine's other users do not get it.

use std::path::Path;
use std::{fs, io};

use chomp_classfiles::{Error, Result, output, private};
use chomp_course::Course;

/// The folder that every built site has, whether mdBook or `chomp build` made it.
const IN_EVERY_SITE: &str = "chomp-engine";

/// Returns a sentence that says how the file is kept.
pub(super) fn save(file: &Path, contents: &[u8]) -> Result<&'static str> {
    let cannot_write = |cause: io::Error| Error::io("write", file, cause);
    let given = std::path::absolute(file).map_err(cannot_write)?;
    // Links are followed as far as the path exists.
    let real = given.ancestors().find_map(|start| {
        let rest = given.strip_prefix(start).ok()?;
        Some(dunce::canonicalize(start).ok()?.iter().chain(rest).collect::<std::path::PathBuf>())
    });
    let real = real.unwrap_or(given);
    let course = real.ancestors().find(|path| path.exists()).map(Course::around);
    let course = course.transpose().map_err(Error::new)?.flatten();
    let chapters = course.as_ref().and_then(|course| dunce::canonicalize(&course.chapters).ok());
    let is_site = |folder: &Path| folder.join(IN_EVERY_SITE).is_dir();
    let mut folders = real.ancestors().skip(1);
    if let Some(published) =
        folders.find(|&folder| Some(folder) == chapters.as_deref() || is_site(folder))
    {
        return Err(Error::refusal(format!(
            "everything in {} is published, and an export holds answers; choose another --out, or \
             add --public",
            published.display()
        )));
    }

    // A course may be put under git later.
    let is_tracked = course.is_some() || real.ancestors().any(|path| path.join(".git").exists());
    if let Some((folder, name)) = real.parent().zip(real.file_name()).filter(|_| is_tracked) {
        fs::create_dir_all(folder).map_err(cannot_write)?;
        private::ignore_in_git(folder, &[pattern(&name.to_string_lossy())])
            .map_err(|cause| Error::io("write", &folder.join(".gitignore"), cause))?;
    }
    output::save(&real, contents)?;
    private::restrict(&real).map_err(cannot_write)?;
    Ok(match is_tracked {
        true => " It is a private file, and the .gitignore beside it keeps it out of git.",
        false => " It is a private file, because it may hold answers.",
    })
}

/// A line of `.gitignore` that matches this name and no other.
fn pattern(name: &str) -> String {
    let escaped = |sign: char| "\\*?[ ".contains(sign).then_some('\\').into_iter().chain([sign]);
    "/".chars().chain(name.chars().flat_map(escaped)).collect()
}
