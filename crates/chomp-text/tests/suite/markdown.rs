//! Markdown, mathematics and computed values.

use chomp_text::markdown::{For, inline, is_value, render};
use chomp_text::math::{Macros, Typesetter};

fn to_html(markdown: &str) -> Result<String, String> {
    render(markdown, For::Class, |_| None)
}

#[test]
fn raw_html_stays_text() {
    for markdown in [
        "<script>alert(1)</script>",
        "a <img src=x onerror=alert(1)> b",
        "<div>\n<script>\n\n</div>",
        "$\\text{<script>}$",
        "`<img>` <!-- <img> -->",
        "[a](x \"\\\"><img>\")",
    ] {
        let html = to_html(markdown).unwrap();
        assert!(
            !html.contains("<script") && !html.contains("<img") && !html.contains("<div"),
            "{html}"
        );
    }
}

#[test]
fn a_link_cannot_run_a_script() {
    for address in
        ["javascript:x", "JaVaScRiPt:x", "java&#9;script:x", "< javascript:x>", "data:text/html,x"]
    {
        assert_eq!(inline(&to_html(&format!("[a]({address})")).unwrap()), "<a href=\"#\">a</a>");
    }
    for address in ["https://example.org/a:b", "thin.md#proof"] {
        assert!(to_html(&format!("[a]({address})")).unwrap().contains(address));
    }
}

#[test]
fn only_a_lone_paragraph_loses_its_tags() {
    assert_eq!(inline(&to_html("a").unwrap()), "a");
    assert_eq!(inline(&to_html("a\n\nb").unwrap()), "<p>a</p>\n<p>b</p>");
}

#[test]
fn a_deep_formula_cannot_overflow_the_stack() {
    let nested = |depth| format!("${}x{}$", "{".repeat(depth), "}".repeat(depth));
    assert!(to_html(&nested(400)).is_ok());
    assert!(to_html(&format!("${} x$", "\\hat".repeat(400))).is_ok());
    assert!(to_html(&nested(401)).unwrap_err().contains("more than 400 commands"));
    let mut authors = Typesetter::new(&Macros::default());
    assert!(authors.typeset(&[(nested(4000).trim_matches('$'), false)])[0].is_ok());
}

#[test]
fn only_the_book_keeps_html_and_a_headings_attributes() {
    let text = "# A <b>b</b> {onclick=x}";
    assert_eq!(render(text, For::Book, |_| None).unwrap(), "<h1 onclick=\"x\">A <b>b</b></h1>");
    assert_eq!(to_html(text).unwrap(), "<h1>A &lt;b&gt;b&lt;/b&gt; {onclick=x}</h1>");
}

#[test]
fn a_value_gets_its_span_as_typed_and_a_code_block_stays_code() {
    let length = |code: &str| is_value(code).then(|| Ok(code.len().to_string()));
    let html = render("`chomp:a <&` `chomp::a`\n```\nchomp:a\n```", For::Class, length).unwrap();
    assert_eq!(html, "<p>10 <code>chomp::a</code></p>\n<pre><code>chomp:a\n</code></pre>");
    assert_eq!(render("`a`", For::Book, |_| Some(Err("no".into()))), Err("no".into()));
}

#[test]
fn in_the_book_a_formula_keeps_the_punctuation_around_it() {
    let html = render("(\"$a$\"). $b$ is", For::Book, |_| None).unwrap();
    let tied = r#"<p><span class="chomp-tied">(“<math><mi>a</mi></math>”).</span> <math>"#;
    assert!(html.contains(tied) && html.ends_with("</math> is</p>"), "{html}");
}

#[test]
fn the_cells_of_a_formula_are_never_run_together() {
    let aligned = |cells: &str| to_html(&format!(r"$$\begin{{aligned}}{cells}\end{{aligned}}$$"));
    for (cells, cause) in [
        (r"a &= b \over c", r"`\over` would reach past `&`"),
        (r"a &= \frac{1} \\ b", r"an argument is missing before `\\`"),
        (r"a^ &= b", "an argument is missing before `&`"),
        (r"a \\' b", r"cannot follow `\\`"),
        (r"a & ^2", "cannot follow `&`"),
        (r"{a &= b}", "inside braces"),
        (r"\left( a \\ b \right)", "inside braces"),
    ] {
        assert!(aligned(cells).unwrap_err().contains(cause), "{cells}");
    }
    for cells in [
        r"{\color{red} a} &= {b \over c}",
        r"a \& \overline{b} &= \color{red} c",
        r"a & {}^2",
        r"\left\{ a \right. &= b",
        "a % \\color\n&= b",
    ] {
        assert_eq!(aligned(cells).unwrap().matches("<mtd").count(), 2, "{cells}");
    }
    for (typed, meant) in [
        (r"\color{red} a &= b", r"{\color{red} a} &= b"),
        (
            r"a &= \displaystyle \color{red} b \\ c &= d",
            r"a &= {\displaystyle \color{red} b} \\ c &= d",
        ),
    ] {
        assert_eq!(aligned(typed).unwrap(), aligned(meant).unwrap(), "{typed}");
    }
    assert!(aligned(r"\color{red} \left( \begin{matrix} a & b \end{matrix} \right)").is_ok());
}
