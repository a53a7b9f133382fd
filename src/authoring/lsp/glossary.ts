/** A line on each word of the language, for hover and completion. docs/language.md has the whole story. */
import { SIGNATURES } from '../../compiler/kinds/signatures.ts';
import type { BuiltinName } from '../../runtime/value/builtins.ts';

/** How it is written, and what it does. */
export type Gloss = readonly [usage: string, sense: string];
export type Glossary = ReadonlyMap<string, Gloss>;

const glossary = (glosses: Record<string, Gloss>): Glossary => new Map(Object.entries(glosses));

export const DECLARATIONS = glossary({
  type: ['type T is A, B { field: kind }', 'Says what a type is a kind of, and which fields its value has.'],
  let: ['let name = pattern', 'Names a pattern. It makes no phrase.'],
  block: ['block T <- pattern', 'No T is made inside a match of this pattern.'],
  import: ['import "file.rules"', 'Adds the rules of a file, of an npm package, or of a shipped pack ("rulec:geo").'],
  language: ['language en', 'Picks the stemmer for this file.'],
  forms: ['forms "lemma" = "form" "form"', 'Teaches the stemmer old spellings and abbreviations.'],
  mend: ['mend /regexp/ = "text"', 'Repairs the text before it is scanned.'],
  test: ['test "text" is T { field: value }', 'An example, which rulec test runs.'],
});

export const CLAIMS = glossary({
  is: ['test "text" is T', 'One final phrase of this type covers the whole text.'],
  has: ['test "text" has T', 'A phrase of this type is somewhere in the final phrases.'],
  'has no': ['test "text" has no T', 'No phrase of this type is in the final phrases.'],
});

export const PATTERN_FUNCTIONS = glossary({
  regexp: ['regexp(/[0-9]+/i)', 'One token that the regexp matches whole.'],
  stem: ['stem("lemma")', 'One token that is a form of this word, in any letter case.'],
  exact: ['exact("Text")', 'These tokens, in just this letter case.'],
  fuzzy: ['fuzzy("word", 1)', 'One token within that many edits of the word.'],
  list: ['list("file.csv")', 'Any entry of the first column. Its value is the row.'],
  type: ['type(T)', 'A phrase of exactly this type.'],
  subtype: ['subtype(T)', 'A phrase of this type or of one that is a kind of it. The same as T alone.'],
  or: ['or(a, b)', 'Either. The same as a | b.'],
  and: ['and(a, b)', "Both, over the same span. The value is the first's."],
  not: ['not(a)', 'One token that the pattern does not match.'],
});

export const PATTERN_WORDS = glossary({
  any: ['any', 'Any one token.'],
  headword: ['headword', "The document's headword, or its abbreviation."],
  newline: ['newline', 'A line break here. It consumes nothing.'],
  where: ['T <- pattern where test', 'The rule fires only if the test is true.'],
  priority: ['T <- pattern priority 1', 'Of rival phrases, the higher priority wins. The default is 0.'],
});

export const VALUE_WORDS = glossary({
  if: ['if test then a else b', 'Without else, the value is absent when the test fails.'],
  for: ['[for x in list: value]', 'A list with one value for each item. Absent values are left out.'],
  headword: ['headword', "The document's headword."],
  true: ['true', 'The boolean.'],
  false: ['false', 'The boolean.'],
});

const SENSES: Readonly<Record<BuiltinName, string>> = {
  text: 'The text of a capture, or of the whole phrase.',
  lemma: 'The dictionary form of a capture, or of the whole phrase.',
  number: 'The number that a text spells, with a decimal point or comma.',
  lower: 'In lower case.',
  upper: 'In upper case.',
  capitalize: 'With a capital at the start of each word, and none elsewhere.',
  trim: 'Without spaces at its ends.',
  replace: 'With each match of a text or a regexp replaced.',
  split: 'The pieces between the separators.',
  matches: 'Whether the regexp matches anywhere in the text.',
  startsWith: 'Whether the text starts so.',
  endsWith: 'Whether the text ends so.',
  contains: 'Whether a text holds another, or a list holds an item.',
  length: 'The number of characters or items.',
  join: 'The items as one text, with spaces between them unless a separator is given.',
  first: 'The first item.',
  last: 'The last item.',
  flatten: 'With each inner list replaced by its items.',
  sum: 'The sum of a list, or of two numbers.',
  min: 'The least of a list, or of two numbers.',
  max: 'The greatest of a list, or of two numbers.',
  abs: 'Without its sign.',
  floor: 'Rounded down.',
  round: 'Rounded to a whole number, or to that many decimal places.',
};

export const VALUE_FUNCTIONS: Glossary = new Map(
  Object.entries(SIGNATURES).map(([name, { usage }]) => [name, [usage, SENSES[name as BuiltinName]]]),
);
