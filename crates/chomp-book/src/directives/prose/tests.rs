use std::collections::HashSet;

use chomp_core::Position;
use chomp_course::Course;

use super::{DIRECTIVES, edge};
use crate::{block::Block, html, page::Page};

fn render(name: &str, body: &str) -> Result<String, String> {
    let (_, render) = DIRECTIVES.iter().find(|(known, _)| *known == name).unwrap();
    render(
        &Block::new(body),
        &mut Page::new(Course::new(".".as_ref(), "src".as_ref(), Default::default())),
    )
    .map(String::from)
    .map_err(|error| format!("{error:#}"))
}

fn names(html: &str) -> Vec<&str> {
    html.split("<code>").skip(1).map(|rest| rest.split_once('<').unwrap().0).collect()
}

#[test]
fn the_replies_table_answers_each_bite() {
    let html = render("chomp-replies", "position: 3,2").unwrap();
    let expected = "b1 1,1 a2 1 c1 2,2 b2 2,1 a2 3 b1 1 b2 3,1 c1 2,1";
    assert_eq!(names(&html).join(" "), expected);
}

#[test]
fn a_cue_says_something_that_a_lecture_can_do() {
    assert!(render("chomp-present", "note: ' '").unwrap_err().contains("give a `note`"));
    assert!(render("chomp-present", "skip: all").unwrap_err().contains("section"));
}

#[test]
fn each_square_names_all_of_its_answers() {
    let html = render("chomp-answers", "position: 7,7,3,3").unwrap();
    let expected = "a2,b4,b3,b2,c3 a4,c2,b1,e1,g1,c3,a4,c4,a3,g2,d1,f1 d2,f1 e2,c1,f2";
    assert_eq!(html::attribute_values(&html, "data-note").join(","), expected);
    assert!(html.contains("Answer f1 with c3 or a4."));
}

#[test]
fn the_card_has_the_opening_and_every_p_position() {
    let html = render("chomp-card", "position: 3x4").unwrap();
    assert_eq!(names(&html).join(" "), "c2 1 2,1 3,2 4,3 2,2,1 3,1,1 4,2,2");
}

#[test]
fn an_audit_finds_what_a_list_misses() {
    let html = render("chomp-audit", "position: 2x4\nlist: 3,2 1 2,1").unwrap();
    let (listed, missing) = html.split_once("1 missing").unwrap();
    assert_eq!((names(listed), names(missing)), (vec!["1", "2,1", "3,2"], vec!["4,3"]));
}

#[test]
fn every_position_spells_a_word_of_its_own() {
    let board = Position::rectangle(4, 7);
    assert_eq!(edge::word(&"6,4,4,1".parse().unwrap(), &board), "CRCCCRRCCRC");
    let words: HashSet<_> = board.reachable().map(|p| edge::word(&p, &board)).collect();
    assert_eq!(words.len(), 329);
    assert!(words.iter().all(|word| word.len() == 11 && word.matches('R').count() == 4));
}

#[test]
fn a_wrong_body_is_refused_with_its_cause() {
    for (name, body, cause) in [
        ("chomp-replies", "position: 3,3", "c2 has no answer"),
        ("chomp-answers", "position: 30,29", "limited to 10"),
        ("chomp-card", "position: 3,2", "a whole board"),
        ("chomp-card", "position: 1", "needs no card"),
        ("chomp-card", "position: 8x8", "at most 200"),
        ("chomp-audit", "position: 2x4\nlist: 3,1", "3,1 is not a P-position"),
        ("chomp-edge", "board: 2x4\nposition: 5,1", "does not fit"),
    ] {
        let error = render(name, body).unwrap_err();
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn a_poset_game_has_the_winning_moves_of_its_board_and_of_subset_take_away() {
    let says = |body: &str, words: &str| {
        let said = render("chomp-poset", body).unwrap_or_else(|fault| fault);
        assert!(said.contains(words), "{said}");
    };
    let staircase =
        "rows: [[a2, b1], [a3, b2, c1]]\ntakes: [[a2, a3], [a2, b2], [b1, b2], [b1, c1]]";
    says(staircase, "The winning moves are a3, b2 and c1.");
    let subsets = "rows: [[a, b, c], [ab, ac, bc]]\n\
                   takes: [[a, ab], [a, ac], [b, ab], [b, bc], [c, ac], [c, bc]]";
    says(subsets, "No move wins.");
    let chain = "rows: [[4], [2, 3], [1]]\ntakes: [[4, 2, 1], [3, 1]]";
    says(&format!("{chain}\nchoose: 4"), "Choosing 4 takes 4, 2 and 1.");
    says(&format!("{chain}\nchoose: 5"), "unknown piece `5`");
    says("rows: [[a], [b]]\ntakes: [[a, b, a]]", "`b` takes `a`, so put `b` in an earlier row");
    says("rows: [[a], [a]]\ntakes: []", "given twice");
    says("rows: []\ntakes: []", "from 1 to 16 pieces");
}
