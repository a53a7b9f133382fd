/** How much of a corpus the rules read, and how much of the rules the corpus uses. */
import { share } from '../../base/statistics.ts';
import type { Analysis } from '../../compiler/index.ts';
import type { Rule } from '../../compiler/rule-set.ts';
import { type Location, origin, textAt } from '../../compiler/source.ts';
import { inTextOrder } from '../../runtime/document.ts';
import type { Budget, Document, Span } from '../../runtime/index.ts';
import { Reading } from '../reading.ts';
import { Trace } from '../trace.ts';
import { type Gap, Gaps } from './gaps.ts';
import { countTokens, type TokenCount, type TokenCoverage, TokenTally } from './tokens.ts';

export interface RuleCoverage {
  readonly type: string;
  /** `file:line` */
  readonly rule: string;
  /** The phrases that it made. */
  readonly matches: number;
  /** Those of them that are final, inside a final one, or read as clues. */
  readonly kept: number;
}

export interface CoverageReport extends TokenCoverage {
  /** The share of `rules` that fired, from 0 to 1. */
  readonly rulesFired: number;
  /** Those of the entry file and of the files that it imports by path. */
  readonly rules: readonly RuleCoverage[];
  /** The alternatives that no phrase took, in rules that did fire. */
  readonly unusedAlternatives: readonly { readonly at: string; readonly text: string }[];
  readonly gaps: readonly Gap[];
  /** The documents with the most tokens uncovered. */
  readonly worst: readonly WorstDocument[];
}

export interface DocumentCoverage extends TokenCount {
  readonly id: string;
  /** What lies between its final phrases. */
  readonly uncovered: readonly Span[];
}

export interface WorstDocument extends TokenCount {
  readonly id: string;
  readonly longestGap: string;
}

const WORST = 5;
const MAX_QUOTE = 200;

interface Tally {
  matches: number;
  kept: number;
  /** The rule's alternatives that may not have been taken yet. Once there are none, its derivations are not looked at. */
  untaken: readonly Location[];
}

/** Takes documents one at a time, in flat memory. */
export class Coverage {
  readonly #trace: Trace;
  readonly #tokens = new TokenTally();
  readonly #gaps = new Gaps();
  readonly #tallies: ReadonlyMap<Rule, Tally>;
  readonly #taken = new Set<Location>();
  #worst: WorstDocument[] = [];

  /** Takes what `analyze` or `compile` gives, and throws a `CompileFault` if that has errors. */
  constructor(rules: Analysis, budget?: Partial<Budget>) {
    const trace = (this.#trace = new Trace(rules, budget));
    this.#tallies = new Map(
      trace.ownRules.map((rule) => [rule, { matches: 0, kept: 0, untaken: trace.alternativesOf(rule) }]),
    );
  }

  /** Throws `BudgetExceeded` if the document costs too much, and then leaves it out. */
  add(document: Document): DocumentCoverage {
    const { id, text, headword } = document;
    const count = Reading.of(this.#trace, text, { id, headword }, (reading) => {
      this.#countRules(reading);
      this.#gaps.add(document, reading);
      const spans = reading.finals.map((final) => reading.span(final));
      return { id, ...countTokens(text, spans), uncovered: reading.uncovered().map((gap) => reading.span(gap)) };
    });
    this.#tokens.add(count);
    this.#rank(count, text);
    return count;
  }

  /** The report's headline, which costs next to nothing. */
  shares(): TokenCoverage & Pick<CoverageReport, 'rulesFired'> {
    const fired = [...this.#tallies.values()].filter(({ matches }) => matches > 0);
    return { ...this.#tokens.report(), rulesFired: share(fired.length, this.#tallies.size) };
  }

  /** `gaps` is how many of those to give. */
  report(gaps = 20): CoverageReport {
    const rules = [...this.#tallies].map(([{ type, at }, { matches, kept }]) => ({
      type: type.name,
      rule: origin(at),
      matches,
      kept,
    }));
    return {
      ...this.shares(),
      rules,
      unusedAlternatives: this.#unusedAlternatives().map((at) => ({ at: origin(at), text: textAt(at) })),
      gaps: this.#gaps.report(gaps),
      worst: this.#worst,
    };
  }

  #rank({ uncovered, ...count }: DocumentCoverage, text: string): void {
    if (uncovered.length === 0) return;
    const missed = ({ tokens, covered }: TokenCount): number => tokens - covered;
    const { start, end } = uncovered.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
    this.#worst.push({ ...count, longestGap: text.slice(start, Math.min(end, start + MAX_QUOTE)) });
    this.#worst = this.#worst.sort((a, b) => missed(b) - missed(a)).slice(0, WORST);
  }

  #countRules(reading: Reading): void {
    const kept = reading.kept(reading.clues());
    for (const match of reading.matches) {
      const tally = this.#tallies.get(match.rule);
      if (tally === undefined || tally.untaken.length === 0) continue;
      const known = this.#taken.size;
      reading.eachStep(match, ({ alternatives }) =>
        alternatives.forEach((alternative) => this.#taken.add(alternative)),
      );
      if (this.#taken.size === known) continue;
      for (const other of this.#tallies.values()) other.untaken = other.untaken.filter((at) => !this.#taken.has(at));
    }
    // Counted last, when the budget can no longer run out.
    for (const match of reading.matches) {
      const tally = this.#tallies.get(match.rule);
      if (tally === undefined) continue;
      tally.matches++;
      if (kept.has(match)) tally.kept++;
    }
  }

  /** In the order of the source, without those that lie inside another. */
  #unusedAlternatives(): Location[] {
    const unused = new Set([...this.#tallies.values()].flatMap(({ matches, untaken }) => (matches > 0 ? untaken : [])));
    return this.#trace.ownFiles.flatMap(({ source }) => {
      const here = [...unused].filter((at) => at.source === source);
      const outermost: Location[] = [];
      for (const at of here.sort(inTextOrder)) {
        if (at.end > (outermost.at(-1)?.end ?? 0)) outermost.push(at);
      }
      return outermost;
    });
  }
}
