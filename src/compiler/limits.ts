/** What the compiler refuses, so that no file can make it hang. docs/limits.md lists them for users. */
export const LIMITS = {
  /** Of a `.rules` file, in UTF-16 units. */
  fileLength: 10_000_000,
  /** Of brackets and operators in a declaration, and of `let` within `let`. */
  nesting: 200,
  /** Of a pattern, once every `let` and repetition is written out. */
  patternParts: 50_000,
  /** Of the automaton of all the rules. */
  edges: 2_000_000,
  listRows: 1_000_000,
} as const;
