//! Finding formulas, respelling them, macros and equation numbers.

use std::collections::BTreeMap;

use chomp_text::markdown::{For, render, render_with};
use chomp_text::math::{Macros, Typesetter};
use chomp_text::plain;

fn html(markdown: &str) -> Result<String, String> {
    render(markdown, For::Class, |_| None)
}

fn text(markdown: &str) -> String {
    plain::text(&html(markdown).unwrap())
}

fn macros(pairs: &[(&str, &str)]) -> Macros {
    pairs.iter().map(|&(name, body)| (name.into(), body.into())).collect::<BTreeMap<_, _>>().into()
}

#[test]
fn each_way_of_fencing_a_formula_gives_the_same() {
    for (typed, meant) in [
        (r"a $ \binom{n}{2} $.", r"a $\binom{n}{2}$."),
        ("$ n $ and $2^n $ or $ 2n $", "$n$ and $2^n$ or $2n$"),
        (r"\(a*b*c\)\(d\)", "$a*b*c$$d$"),
        (r"$5 for (\(n\))", r"\$5 for ($n$)"),
        ("\\[\na\n+ b\n\\]", "$$a + b$$"),
        (
            "\\begin{gather*}\na \\\\\n- b\n\\end{gather*}",
            r"$$\begin{gather*}a \\ -b\end{gather*}$$",
        ),
        ("$\\quad\na\n$", r"$\quad a$"),
    ] {
        assert_eq!(html(typed).unwrap(), html(meant).unwrap(), "{typed}");
    }
}

#[test]
fn prose_is_not_taken_for_a_formula() {
    for (typed, shown) in [
        ("5 $ or 6 $", ""),
        ("3 $ à 5 $", ""),
        ("$ 5 - $ 6", ""),
        ("$ export A=1\n$ ls", "$ export A=1 $ ls"),
        (r"C:\log and notes\sum", ""),
        (r"\[1\] \(an aside\) \\alpha `\beta`", r"[1] (an aside) \alpha \beta"),
    ] {
        assert_eq!(text(typed), if shown.is_empty() { typed } else { shown });
    }
    assert!(!html("`a $b\n> c$ `").unwrap().contains('x'));
    assert_eq!(text("$5 when x=1 and $-y$"), "$5 when x=1 and −y");
}

#[test]
fn what_would_be_raw_or_wrong_is_an_error() {
    for (typed, cause) in [
        (r"so $a \le b holds", r"`\le` is LaTeX outside a formula"),
        ("so $n^2 holds", "`$n^2` is LaTeX outside a formula"),
        (r"a \textbf{b}", "outside a formula"),
        (r"$\frac{1}{2$", "expected closing"),
        ("$50%$", r"write `\%`"),
        (r"$\sum_{a \\ b}$", "inside braces"),
        (r"$\text{a $ b} c$", "stray `$`"),
        (r"$\operatorname{<b>}$", "cannot hold `<`"),
        (r"$\newcommand{\a}{b}$", "book.toml"),
        (r"\begin{align} a & b \\ \sqrt \end{align}", "argument is missing"),
        (r"$\boxed$", "lacks an argument"),
        (r"$a \tag{1}$", "between `$$`"),
        (r"$$a \tag{1} \tag{2}$$", "two"),
        (r"$$\begin{equation} a$$", r"has no `\end`"),
        (r"$$a \label{sum}$$ \eqref{sun}", "the label `sun`; did you mean `sum`?"),
        (r"$$a \label{a}$$ $$b \label{a}$$", "an earlier equation has the label `a`"),
        (r"\begin{align*} a \label{a} \end{align*}", "has no number"),
    ] {
        assert!(html(typed).is_err_and(|why| why.contains(cause)), "{typed}: {:?}", html(typed));
        assert!(render(typed, For::Notebook, |_| None).is_ok(), "{typed}");
    }
}

#[test]
fn a_lecturers_latex_means_what_it_means_in_latex() {
    for (typed, meant) in [
        (r"\mbox{a} \textcolor{red}{b} c", r"\text{a} {\color{red}{b}} c"),
        (r"\text{if $n>0$ then}", r"{\text{if }{n>0}\text{ then}}"),
        (r"\text{5\% of}", r"\text{5\%~of}"),
        (r"\alpha*2", r"\alpha * 2"),
        ("x^\u{a0}2", "x^2"),
        (
            r"\begin{align} a & b & c \\ d \\ \end{align}",
            r"\begin{align} a & b & c \\ d && \end{align}",
        ),
        (r"a \\[2pt] b \\", r"\begin{gathered} a \\ b \end{gathered}"),
        (r"\begin{split} a &= b \end{split}", r"\begin{aligned}[t] a &= b \end{aligned}"),
        (
            r"\begin{eqnarray} a &=& b \\ &<& c \end{eqnarray}",
            r"\begin{align} a &= b \\ &< c \end{align}",
        ),
        (r"\begin{alignat*}{1} a &= b \end{alignat*}", r"\begin{align*} a &= b \end{align*}"),
        (r"\begin{array}{c} \hline\hline a \end{array}", r"\begin{array}{c} \hline a \end{array}"),
    ] {
        assert_eq!(html(&format!("$${typed}$$")).unwrap(), html(&format!("$${meant}$$")).unwrap());
    }
    assert_eq!(text(r"$$a \\ [0, 1]$$"), "a[0,1]");
    let boxed = html(r"$\boxed{a + b}$").unwrap();
    assert!(boxed.contains("border:") && !boxed.contains("color"), "{boxed}");
    assert!(html(&format!("${}1$", r"\frac{a}{b} + ".repeat(100))).is_ok());
}

#[test]
fn equations_are_numbered_through_a_text() {
    let markdown = r"\eqref{eq:last_one} \ref{b} $\text{by \eqref{star}}$
        \begin{equation} a \end{equation}
        \begin{align} b \label{b} \\ c \notag \\ d \tag{$\star$} \label{star} \\ e \end{align}
        $$f$$ $$g \tag{\dagger}$$ $$\begin{split} h \label{eq:last_one} \\ i \end{split}$$";
    assert_eq!(text(markdown), "(4) 2 by (⋆) a(1) b(2)cd(⋆)e(3) f g(†) hi(4)");
}

#[test]
fn macros_nest_and_use_each_other() {
    let macros = macros(&[
        (r"\abs", r"\lvert #1 \rvert"),
        ("pair", r"(#1, #2)"),
        ("both", r"\pair{#2}{\abs{#1}}"),
        ("name", "Nim"),
        ("sec", r"\lambda"),
    ]);
    assert_eq!(macros.check(), Ok(()));
    let typed = r"$\pair{\abs{x}}{y} \both a{bc} \text{\name} \sec x$";
    assert_eq!(
        render_with(typed, For::Class, &mut Typesetter::new(&macros), |_| None),
        html(r"$(\lvert x\rvert, y) (bc, \lvert a\rvert) \text{Nim} \lambda x$")
    );
}

#[test]
fn a_faulty_macro_is_named() {
    for (name, body, cause) in [
        ("a1", "x", "letters"),
        ("a", "\theta", "single quotes"),
        ("a", r"\frac{1", "brace"),
        ("a", r"\nosuch", r"`\nosuch`"),
        ("a", r"x\b", "itself"),
    ] {
        let macros = macros(&[(name, body), ("b", r"\a")]);
        assert!(macros.check().is_err_and(|(faulty, why)| faulty == name && why.contains(cause)));
    }
    let mut typesetter = Typesetter::new(&macros(&[("twice", "#1#1")]));
    let endless =
        typesetter.typeset(&[(r"\twice\twice", false), (r"\twice{\twice{}}\twice", false)]);
    assert!(endless.iter().all(Result::is_err));
    let huge = format!("{}x{}", r"\twice{".repeat(40), "}".repeat(40));
    assert!(
        typesetter.typeset(&[(&huge, false)])[0]
            .as_ref()
            .is_err_and(|why| why.contains("too long"))
    );
}
