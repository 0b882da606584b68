// Short typed text in one form, whatever keyboard or clipboard it came from. The WebAssembly has no
// room for Unicode's tables, so this does what `crates/chomp-text/src/normal.rs` does elsewhere.

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

function plain(sign: string) {
  const code = sign.codePointAt(0)!;
  // Unicode keeps each script's digits together, in order from zero.
  let digits = 0;
  while (isDigit(code - digits)) digits++;
  if (digits > 0) return `${(digits - 1) % 10}`;
  const simple = sign.normalize("NFKC");
  // 2² does not mean 22.
  if (/\d/.test(simple)) return sign;
  if (/\p{DI}/u.test(sign)) return "";
  return simple
    .replace(/[،٬、]/g, ",")
    .replace(/[٫۔।。]/g, ".")
    .replace(/\p{Dash}/gu, "-")
    .replace(/\p{QMark}/gu, "'");
}

/** With any script's digits as 0 to 9, plain punctuation, and no quotes around it or full stop after it. */
export function typedValue(typed: string) {
  return typed
    .replace(/\P{ASCII}/gu, plain)
    .normalize()
    .replace(/^[\s"']+|[\s"'.]+$/g, "");
}
