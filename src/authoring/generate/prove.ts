/** Shows, on texts derived from them, that each rule can fire and can win, and finds those that only their order tells apart. */
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { type Diagnostic, diagnostics } from '../../compiler/diagnostics.ts';
import type { Analysis } from '../../compiler/index.ts';
import { type Pattern, patternsIn, patternsOf, type Rule, type RuleSet, type Type } from '../../compiler/rule-set.ts';
import { origin } from '../../compiler/source.ts';
import { BudgetExceeded } from '../../runtime/index.ts';
import type { Overlap } from '../explain/explanation.ts';
import { lossOf, rivalryOf, rivalsOf } from '../explain/overlaps.ts';
import { type Match, Reading } from '../reading.ts';
import { Trace } from '../trace.ts';
import { type Sample, Texts } from './texts.ts';

export interface ProofOptions {
  /** The same seed and rules give the same texts. By default it is random. */
  readonly seed?: number;
  /** How many texts to derive from each rule. One that has not won by then gets many more. */
  readonly runs?: number;
}

export interface Proof {
  readonly seed: number;
  /** How many rules were tried, and how many of them won. */
  readonly rules: number;
  readonly proven: number;
  readonly texts: number;
  /** An error for each rule that did not win, and a warning for each that is ambiguous. */
  readonly findings: readonly Diagnostic[];
}

const DEFAULT_RUNS = 50;
const PERSISTENCE = 40;

/** Takes what `analyze` or `compile` gives, and throws a `CompileFault` if that has errors. */
export function proveRules(rules: Analysis, options: ProofOptions = {}): Proof {
  const { seed = Math.floor(Math.random() * 1e6), runs = DEFAULT_RUNS } = options;
  const trace = new Trace(rules);
  const prover = new Prover(trace, seed, runs);
  // Ambiguity is sought first, since on the way most rules are seen to win.
  const ambiguities = trace.ownRules.map((rule) => prover.ambiguityOf(rule));
  const failures = trace.ownRules.map((rule) => prover.failureOf(rule));
  return {
    seed,
    rules: trace.ownRules.length,
    proven: failures.filter((failure) => !failure).length,
    texts: prover.tried,
    findings: failures.flatMap((failure, index) => failure ?? ambiguities[index] ?? []),
  };
}

/** Two rules read the same words differently, and nothing but their order decides. */
interface Tie {
  readonly loser: Rule;
  readonly winner: Rule;
  /** What each reads: a type or a value. */
  readonly lost: string;
  readonly won: string;
}

class Prover {
  tried = 0;
  readonly #winners = new Set<Rule>();
  readonly #trace: Trace;
  readonly #texts: Texts;
  readonly #uses: ReturnType<typeof usesOf>;
  /** The ties in the examples, whose author has seen to them. */
  readonly #settled: readonly Tie[];
  readonly #seed: number;
  readonly #runs: number;

  constructor(trace: Trace, seed: number, runs: number) {
    const { ruleSet } = trace.analysis;
    this.#trace = trace;
    this.#seed = seed;
    this.#runs = runs;
    this.#texts = new Texts(ruleSet);
    this.#uses = usesOf(ruleSet);
    this.#settled = ruleSet.examples.flatMap(
      (example) => this.#read(example, (reading, kept) => this.#ties(reading, kept, reading.matches)) ?? [],
    );
  }

  ambiguityOf(rule: Rule): Diagnostic | undefined {
    const isOpen = ({ loser, winner }: Tie): boolean =>
      loser === rule && !this.#settled.some((tie) => tie.loser === loser && tie.winner === winner);
    return this.#smallest(this.#texts.of([rule]), this.#runs, (reading, kept, sample) => {
      const ofItsType = reading.matches.filter((match) => match.rule.type === rule.type);
      const tie = this.#ties(reading, kept, ofItsType).find(isOpen);
      return tie && diagnostics.ambiguousRule(rule.at, quote(sample), tie.lost, origin(tie.winner.at), tie.won);
    });
  }

  failureOf(rule: Rule): Diagnostic | undefined {
    if (this.#winners.has(rule)) return undefined;
    const numRuns = PERSISTENCE * this.#runs;
    const isUnproven = (sample: Sample): boolean => this.#read(sample, () => this.#winners.has(rule)) !== true;
    fc.check(fc.property(this.#texts.around([rule]), isUnproven), { seed: this.#seed, numRuns, endOnFailure: true });
    if (this.#winners.has(rule)) return undefined;

    const own = this.#texts.of([rule]);
    const shadowed = this.#smallest(own, numRuns, (reading, _, sample) => {
      const loss = lossIn(reading, rule);
      return (
        loss &&
        diagnostics.shadowedRule(rule.at, quote(sample), `${loss.winner.type} (${loss.winner.rule})`, loss.reason)
      );
    });
    const simplest = (): string | undefined =>
      this.#smallest(own, numRuns, (_reading, _kept, sample) => (sample.text === '' ? undefined : quote(sample)));
    const failure = shadowed ?? diagnostics.unprovenRule(rule.at, simplest());
    return this.#winners.has(rule) ? undefined : failure;
  }

  #ties(reading: Reading, kept: ReadonlySet<Match>, matches: readonly Match[]): Tie[] {
    return matches.flatMap((match): Tie[] => {
      const { rule } = match;
      if (kept.has(match)) return valueTies(reading, match);
      // A type that other rules take may share its words with others: the phrase that uses it decides.
      if (this.#uses.taken.has(rule.type)) return [];
      const { winner, criterion } = reading.defeat(match);
      return criterion === 'order'
        ? [{ loser: rule, winner: winner.rule, lost: rule.type.name, won: winner.rule.type.name }]
        : [];
    });
  }

  /** What `find` finds in the simplest text in which it finds anything. */
  #smallest<Found>(samples: fc.Arbitrary<Sample>, numRuns: number, find: Finder<Found>): Found | undefined {
    const isClean = (sample: Sample): boolean => this.#read(sample, find) === undefined;
    const { counterexample } = fc.check(fc.property(samples, isClean), { seed: this.#seed, numRuns });
    return counterexample ? this.#read(counterexample[0], find) : undefined;
  }

  /** Notes the rules that win in a text. One that is past the budget shows nothing. */
  #read<Found>(sample: Sample, find: Finder<Found>): Found | undefined {
    this.tried++;
    try {
      return Reading.of(this.#trace, sample.text, sample, (reading) => {
        const consulted = reading.matches.filter(({ rule }) => this.#uses.consulted.has(rule.type));
        const kept = reading.kept([...reading.clues(), ...consulted]);
        for (const { rule } of kept) this.#winners.add(rule);
        return find(reading, kept, sample);
      });
    } catch (error) {
      if (error instanceof BudgetExceeded) return undefined;
      throw error;
    }
  }
}

type Finder<Found> = (reading: Reading, kept: ReadonlySet<Match>, sample: Sample) => Found | undefined;

const quote = ({ text, headword }: Sample): string =>
  JSON.stringify(text) + (headword === undefined ? '' : ` with headword ${JSON.stringify(headword)}`);

function valueTies(reading: Reading, match: Match): Tie[] {
  const winner = match.rule;
  return rivalsOf(reading, match).flatMap(({ rule: loser, value }) => {
    if (loser.priority !== winner.priority || isDeepStrictEqual(value, reading.value(match))) return [];
    return { loser, winner, lost: JSON.stringify(value ?? null), won: JSON.stringify(reading.value(match) ?? null) };
  });
}

/** How a rule that has not won fares on the longest stretch that it fits. */
function lossIn(reading: Reading, rule: Rule): Overlap | undefined {
  const match = reading.matches
    .filter((each) => each.rule.type === rule.type && reading.verdict(rule, each)?.kind === 'phrase')
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .at(0);
  if (match?.rule !== rule) return match && rivalryOf(reading, match, rule);
  return reading.kept(reading.clues()).has(match) ? undefined : lossOf(reading, match);
}

/** The types that any pattern names, and those that a condition asks about, which do their work without winning. */
function usesOf(ruleSet: RuleSet): { taken: Set<Type>; consulted: Set<Type> } {
  const typesIn = (patterns: Iterable<Pattern>): Set<Type> =>
    new Set([...patterns].flatMap((pattern) => (pattern.kind === 'phrase' ? pattern.types : [])));
  const conditions = [...patternsOf(ruleSet)].flatMap((pattern) =>
    pattern.kind === 'look' || pattern.kind === 'not'
      ? [pattern.body]
      : pattern.kind === 'and'
        ? pattern.parts.slice(1)
        : [],
  );
  const blocks = ruleSet.blocks.map(({ pattern }) => pattern);
  return { taken: typesIn(patternsOf(ruleSet)), consulted: typesIn(patternsIn([...conditions, ...blocks])) };
}
