//! `assign`, `grade`, `mark` and `export`.

mod assign;
mod corrections;
mod export;
mod export_secrets;
mod feedback;
mod grade;
mod gradebooks;
mod held_back;
mod help;
mod histories;
mod interruptions;
mod late_work;
mod marking_page;
mod marking_sheet;
mod new_ids;
mod other_games;
mod pictures;
mod privacy;
mod remembered;
mod scorm;
mod stored;
mod submissions;
mod typing;
