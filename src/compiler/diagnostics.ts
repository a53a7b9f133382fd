/** The catalogue of all that the compiler can say. docs/diagnostics.md has an entry for each code. */
import { figure } from '../base/figures.ts';
import { meantBy } from '../base/misspelling.ts';
import { type Location, origin } from './source.ts';

/** What an editor may put in the place of the fault. */
interface Repair {
  /** What was probably meant. */
  readonly replacements?: readonly string[];
  /** Every name that could stand there. */
  readonly choices?: readonly string[];
}

export interface Diagnostic extends Repair {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fix: string;
  readonly at: Location;
}

export type Report = (diagnostic: Diagnostic) => void;

type Constructor<Details extends unknown[]> = ((at: Location, ...details: Details) => Diagnostic) & { code: string };

function entry(severity: Diagnostic['severity']) {
  return <Details extends unknown[]>(
    code: string,
    say: (...details: Details) => [message: string, fix: string, repair?: Repair],
  ): Constructor<Details> => {
    const construct = (at: Location, ...details: Details): Diagnostic => {
      const [message, fix, repair] = say(...details);
      return { code, severity, message, fix, at, ...repair };
    };
    return Object.assign(construct, { code });
  };
}

const [error, warning] = [entry('error'), entry('warning')];

function among(name: string, known: readonly string[]): Repair {
  const meant = meantBy(name, known);
  return { choices: known, replacements: meant === undefined ? [] : [meant] };
}

function suggest(name: string, known: readonly string[]): string | undefined {
  const replacement = meantBy(name, known);
  return replacement && `did you mean "${replacement}"?`;
}

export function choose(name: string, known: readonly string[], ifNone: string): string {
  return suggest(name, known) ?? (known.length > 0 ? `choose from: ${known.join(', ')}` : ifNone);
}

export const diagnostics = {
  syntax: error('syntax', (message: string, fix: string) => [message, fix]),
  tooLarge: error('too-large', (what: string, limit: number) => [
    `${what} than the limit of ${figure(limit)}`,
    'split it up; long runs of alternatives belong in a list("file.csv")',
  ]),
  unreadableFile: error('unreadable-file', (cause: string) => [
    cause,
    'check the file; a path counts from the folder of the file that names it',
  ]),
  unknownPack: error('unknown-pack', (name: string, known: string[]) => [
    `rulec ships no rules called "${name}"`,
    choose(name, known, 'install rulec again'),
  ]),

  unknownName: error('unknown-name', (name: string, known: string[]) => [
    `there is no type or named pattern "${name}"`,
    suggest(name, known) ?? `write a rule for it, import the file that has one, or put it in quotes to match the word`,
    among(name, known),
  ]),
  notAType: error('not-a-type', (name: string) => [
    `"${name}" is a named pattern, and makes no phrase`,
    `use it by its name alone, or make it a rule: ${name} <- …`,
  ]),
  duplicate: error('duplicate-definition', (what: string, first: Location) => [
    `${what} is already defined at ${origin(first)}`,
    'rename or remove one of the two',
  ]),
  typeCycle: error('type-cycle', (cycle: string[]) => [
    `the is-a hierarchy has a cycle: ${cycle.join(' is ')}`,
    'remove one of these "is"',
  ]),
  letCycle: error('let-cycle', (cycle: string[]) => [
    `a named pattern cannot contain itself: ${cycle.join(' → ')}`,
    'make one of them a rule: rules may be recursive',
  ]),
  negationCycle: error('negation-cycle', (how: string, cycle: string[]) => [
    `this ${how} depends on the type being made: ${cycle.join(' → ')}`,
    'have it read a type that is not built from this one, or plain words',
  ]),
  selfContainment: error('self-containment', (cycle: string[]) => [
    `"${cycle[0]}" can contain itself over the same span: ${cycle.join(' → ')}`,
    'make one of these rules consume something more, or use type(…) to leave out subtypes',
  ]),

  emptyMatch: error('empty-match', () => [
    'this pattern can match zero tokens',
    'make at least one part of it required, as with + in place of *',
  ]),
  neverFires: error('never-fires', (reason: string, fix: string) => [`this rule can never fire: ${reason}`, fix]),
  emptyText: error('empty-text', () => [
    'this text has nothing to match',
    'put a word in it; ~ and newline match kinds of space',
  ]),
  notOneWord: error('not-one-word', (word: string) => [
    `"${word}" is not one simple phrase`,
    'give each word its own pattern, and punctuation as a literal',
  ]),
  badRepetition: error('bad-repetition', (min: number, max: number) => [
    `nothing can repeat at least ${min} and at most ${max} times`,
    'write {least,most}, with most above 0',
  ]),
  unbounded: warning('unbounded-repetition', () => [
    'this can run to the end of the text from every place where it starts',
    'bound it, as in {0,20}',
  ]),

  badRegexp: error('bad-regexp', (cause: string) => [
    `this regexp is not valid: ${cause}`,
    'put a backslash before punctuation that should stand for itself',
  ]),
  unmatchableRegexp: error('unmatchable-regexp', () => [
    'no single token can match this regexp',
    'a token is a run of letters, a run of digits or one other character: give each its own pattern, as in "st" "." "p"',
  ]),
  exponentialRegexp: error('exponential-regexp', () => [
    'this regexp can take exponential time, since a repetition in it can match one text in several ways',
    'remove the nested repetition or the overlapping alternatives: (a+)+ is just a+',
  ]),
  unknownGroup: error('unknown-group', (group: string) => [
    `the regexp has no group ${group}`,
    'put the part to keep in brackets, or write $$ for a dollar sign',
  ]),

  noLanguage: error('no-language', (what: string) => [
    `${what} needs a language`,
    'add a line such as "language pl" or "language en" to this file',
  ]),
  unknownLanguage: error('unknown-language', (code: string, known: string[]) => [
    `there is no stemmer for "${code}"`,
    `choose from: ${known.join(', ')}`,
  ]),
  unknownStem: warning('unknown-stem', (word: string, lemmas: readonly string[]) => [
    `the stemmer knows no lemma "${word}", so this matches only that very word`,
    lemmas.length > 0 ? `did you mean stem("${lemmas[0]}")?` : `list its forms: forms "${word}" = "…" "…"`,
    { replacements: lemmas.map((lemma) => `stem(${JSON.stringify(lemma)})`) },
  ]),

  badList: error('bad-list', (cause: string) => [
    cause,
    'a list is a CSV file with a header, and with the words to match in its first column',
  ]),
  duplicateKey: warning('duplicate-key', (key: string, line: number) => [
    `"${key}" is already on line ${line} of this list, and that row wins`,
    'remove one of the two rows',
  ]),

  unknownCapture: error('unknown-capture', (name: string, known: string[]) => [
    `nothing is captured as "${name}"`,
    known.includes(name.split('-')[0])
      ? `subtraction needs spaces round it: ${name.replace('-', ' - ')}`
      : (suggest(name, known) ?? `capture it in the pattern (${name}:…), or put it in quotes if it is a text`),
    known.includes(name.split('-')[0]) ? { replacements: [name.replace('-', ' - ')] } : among(name, known),
  ]),
  unknownFunction: error('unknown-function', (name: string, known: string[]) => [
    `there is no function "${name}"`,
    choose(name, known, ''),
    among(name, known),
  ]),
  wrongCall: error('wrong-call', (usage: string) => ['this call has too many or too few operands', `write ${usage}`]),
  wrongField: error('wrong-field', (name: string, owner: string, known: string[]) => [
    `${owner} has no field "${name}"`,
    choose(name, known, 'only a record has fields: give the rule that makes it a value with =>'),
    among(name, known),
  ]),
  missingField: error('missing-field', (name: string, owner: string) => [
    `${owner} needs the field "${name}"`,
    `add it to the value, as in => { ${name}: … }, or declare it optional: ${name}?`,
  ]),
  wrongKind: error('wrong-kind', (what: string, wanted: string, found: string) => [
    `${what} should be ${wanted}, but is ${found}`,
    'convert it with number(…) or text(…), or take a field of it',
  ]),

  failedExample: error('failed-example', (cause: string) => [
    cause,
    'mend the rules or the example; rulec explain shows how far each rule got',
  ]),
  unprovenRule: error('unproven-rule', (sample?: string) =>
    sample === undefined
      ? ['no text of a readable length can be derived from this rule', 'add a test that it matches']
      : [
          `this rule fired on none of the texts derived from it, such as ${sample}`,
          'rulec explain shows what stops it there; if the rule is right, add a test that it matches',
        ],
  ),
  shadowedRule: error('shadowed-rule', (sample: string, winner: string, reason: string) => [
    `this rule lost wherever it fitted: in ${sample}, ${winner} wins, as ${reason}`,
    'remove it, move it up or give it a priority; if it can win, add a test in which it does',
  ]),
  ambiguousRule: warning('ambiguous-rule', (sample: string, lost: string, winner: string, won: string) => [
    `only the order of the rules decides ${sample}: this one reads ${lost}, but ${winner} wins with ${won}`,
    'if the winner is right, add a test of such a text; if not, move this rule up or narrow the other',
  ]),
};
