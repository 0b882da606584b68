// Which code a cell's output depends on, so that output from other code can say so.

const DECLARED = /\b(?:fn|const|static(?:\s+mut)?|struct|enum|union|trait|type|mod)\s+(?:fn\s+)?(\w+)/g;
/** These change what other cells mean without being named there. */
const REACHES_ALL = /^\s*(?:pub\s+|unsafe\s+)*(?:impl|use|extern)\b|[;}]\s*(?:impl|use)\b|#!?\[macro/m;

export interface Dependencies {
  /**
   * The cell and those above, and any below whose items they can use, since
   * Rust lets a function be called above its definition.
   */
  output: string[];
  /** Every cell, since a later one may have called this one or fixed its types. */
  error: string[];
}

/** @param codes The Rust cells. */
export function dependenciesOf(codes: string[]): Dependencies[] {
  const cells = codes.map((code) => ({
    code,
    words: new Set(code.match(/\w+/g)),
    declares: [...code.matchAll(DECLARED)].map(([, name]) => name),
    reachesAll: REACHES_ALL.test(code),
  }));
  /** What one cell depends on, so does the next. */
  const counted = new Set<(typeof cells)[number]>(cells.filter(({ reachesAll }) => reachesAll));
  const followed = new Set();
  const error = codes.filter((code) => code.trim());
  return cells.map((cell) => {
    for (const user of counted.add(cell)) {
      if (followed.has(user)) continue;
      followed.add(user);
      for (const other of cells) if (other.declares.some((name) => user.words.has(name))) counted.add(other);
    }
    return { output: cells.filter((each) => counted.has(each) && each.code.trim()).map(({ code }) => code), error };
  });
}

export const isSameCode = (one: string[], other: string[]): boolean =>
  one.length === other.length && one.every((code, at) => code === other[at]);

/** Whether an error from a run without the cells below would be an error with them too. */
export function standsAlone(error: string, below: string[]): boolean {
  // Code below may settle a type.
  if (/^error\[E028[2-4]\]/m.test(error)) return false;
  const isMissing = /^error(\[E0(277|369|405|412|422|425|43[23]|531|599)\]|: cannot find)/m.test(error);
  const words = new Set(error.match(/\w+/g));
  const mayDefine = (code: string) =>
    REACHES_ALL.test(code) || [...code.matchAll(DECLARED)].some(([, name]) => words.has(name));
  return !(isMissing && below.some(mayDefine));
}
