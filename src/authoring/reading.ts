/** The authoring tools' one window on the matcher's insides: what it made of a text, and what it would have made. */
import { memoizeWeakly } from '../base/memoize.ts';
import type { Block, Rule } from '../compiler/rule-set.ts';
import type { MatchOptions, Span, Value } from '../runtime/index.ts';
import type { Engine } from '../runtime/match/engine.ts';
import { Search } from '../runtime/match/search.ts';
import { CRITERIA } from '../runtime/match/select.ts';
import { cluePhrases } from '../runtime/spatial/clue-phrases.ts';
import { isTrue } from '../runtime/value/operators.ts';
import type { Step, Trace } from './trace.ts';

export type Criterion = (typeof CRITERIA)[number];

/** Positions between tokens. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A phrase of the chart. A reading has one object for each. */
export interface Match extends Stretch {
  readonly id: number;
  readonly rule: Rule;
}

/** A point that a rule's pattern has reached, and the ways on from it. */
export interface Progress {
  readonly position: number;
  /** The step that led here. */
  readonly after?: Step;
  /** A way with no step ends the pattern. `unmet` is a condition that bars it here. */
  readonly ways: readonly { readonly step?: Step; readonly unmet?: Step }[];
}

/** What a rule makes of a stretch that its pattern fits, were it the only rule of its type. */
export type Verdict =
  | { readonly kind: 'phrase'; readonly value: Value | undefined }
  | { readonly kind: 'blocked'; readonly by: Block }
  | { readonly kind: 'where'; readonly captures: readonly (readonly [name: string, value: Value | undefined])[] };

const searchOf = memoizeWeakly((engine: Engine) => new Search(engine));

export class Reading {
  /** Every phrase that a written rule made. */
  readonly matches: Match[] = [];
  /** In text order. */
  readonly finals: readonly Match[];
  readonly trace: Trace;
  readonly #byId = new Map<number, Match>();
  readonly #engine: Engine;
  readonly #search: Search;

  /** Matches a text, and lends the reading to `use`, which must not keep it. */
  static of<Result>(trace: Trace, text: string, options: MatchOptions, use: (reading: Reading) => Result): Result {
    return trace.matcher.match(text, options, (engine) => use(new Reading(trace, engine)));
  }

  private constructor(trace: Trace, engine: Engine) {
    const { chart, roles, selector } = engine;
    this.trace = trace;
    this.#engine = engine;
    this.#search = searchOf(engine);
    for (const id of chart.all()) {
      const rule = roles[chart.type(id)] === 'hidden' ? undefined : trace.ruleAt(chart.rule(id));
      if (rule === undefined) continue;
      const match = { id, rule, from: chart.start(id), to: chart.end(id) };
      this.matches.push(match);
      this.#byId.set(id, match);
    }
    this.finals = this.#matchesOf(selector.finals());
  }

  /** In tokens. */
  get length(): number {
    return this.#engine.tokens.count;
  }

  /** The text as the rules see it: composed and mended. */
  get mended(): string {
    return this.#engine.mended.text;
  }

  word(position: number): string {
    return this.#engine.tokens.slice(position, position + 1);
  }

  /** In the text as given. */
  span({ from, to }: Stretch): Span {
    return { start: this.#engine.startAt(from), end: this.#engine.endAt(to) };
  }

  value({ id }: Match): Value | undefined {
    return this.#engine.reader.value(id);
  }

  children({ id }: Match): Match[] {
    return this.#matchesOf(this.#engine.derivations.children(id));
  }

  /** What lies between the final phrases. */
  uncovered(): Stretch[] {
    const { finals, length } = this;
    const between = [...finals, { from: length }].map(({ from }, index) => ({
      from: finals[index - 1]?.to ?? 0,
      to: from,
    }));
    return between.filter(({ from, to }) => from < to);
  }

  /** The phrases whose clues are read: some are not final, having lost only to clues of other types. */
  clues(): Match[] {
    return this.#matchesOf(cluePhrases(this.#engine));
  }

  /** The final phrases and any `others` that count, with all that they hold. */
  kept(others: readonly Match[]): Set<Match> {
    const kept = new Set([...this.finals, ...others]);
    for (const match of kept) for (const child of this.children(match)) kept.add(child);
    return kept;
  }

  /** The final phrase that put out one which is not kept, and the tie-break that decided. */
  defeat(loser: Match): { winner: Match; criterion: Criterion } {
    const { selector } = this.#engine;
    const [winner] = this.finals
      .filter(({ from, to }) => from < loser.to && to > loser.from)
      .sort((a, b) => selector.compare(a.id, b.id));
    return { winner, criterion: CRITERIA[Math.abs(selector.compare(winner.id, loser.id)) - 1] };
  }

  /** The highest in its tree. */
  priority({ id }: Match): number {
    return this.#engine.selector.priority(id);
  }

  /** Visits the steps of a phrase's winning derivation. */
  eachStep({ id }: Pick<Match, 'id'>, visit: (step: Step) => void): void {
    const { chart, roles, rules } = this.#engine;
    const conjunctions: number[] = [];
    const last = this.#search.run(rules[chart.rule(id)].state, chart.start(id), chart.end(id), 'exact');
    for (let item = last; this.#search.back[item] !== 0; item = this.#search.back[item]) {
      const [step, child] = [this.trace.stepAt(this.#search.edge[item]), this.#search.phrase[item]];
      if (step) visit(step);
      if (child !== 0 && roles[chart.type(child)] === 'inline') conjunctions.push(child);
    }
    for (const child of conjunctions) this.eachStep({ id: child }, visit);
  }

  /** Every point that a rule's pattern reaches from a position. */
  progress(rule: Rule, from: number): Progress[] {
    const { trace } = this;
    const { edges, guards, rules } = this.#engine;
    this.#search.run(rules[this.trace.indexOf(rule)].state, from, this.length, 'furthest');
    return range(1, this.#search.size).map((item) => {
      const [state, position] = [this.#search.state[item], this.#search.position[item]];
      return {
        position,
        after: this.#search.back[item] === 0 ? undefined : trace.stepAt(this.#search.edge[item]),
        get ways() {
          return range(edges.first[state], edges.first[state + 1]).map((edge) => {
            const unmet = edges.labels[edge].guards.find((guard) => !guards.hold([guard], position));
            return {
              step: trace.stepAt(edge),
              unmet: unmet === undefined ? undefined : trace.conditionAt(unmet, rule),
            };
          });
        },
      };
    });
  }

  /** Nothing if the pattern does not fit. */
  verdict(rule: Rule, { from, to }: Stretch): Verdict | undefined {
    const { chart, rules, guards, derivations, reader, tokens } = this.#engine;
    const index = this.trace.indexOf(rule);
    const { type, state, blockers, where, captures: slots } = rules[index];
    if (!guards.fits(state, from, to)) return undefined;

    const isAround = (id: number): boolean => chart.start(id) <= from && chart.end(id) >= to;
    const block = blockers.length > 0 && chart.all().find((id) => blockers.includes(chart.type(id)) && isAround(id));
    if (block) return { kind: 'blocked', by: this.trace.blockAt(chart.rule(block)) };
    const draft = chart.draft(type, from, to, index);
    if (where === undefined || isTrue(reader.evaluate(where, draft))) {
      return { kind: 'phrase', value: reader.value(draft) };
    }

    const bound: [slot: number, start: number, end: number, child: number][] = [];
    derivations.captures(draft, { bind: (...capture) => bound.push(capture) });
    return {
      kind: 'where',
      captures: bound.map(([slot, start, end, child]) => [
        slots[slot].name,
        child === 0 ? tokens.slice(start, end) : reader.value(child),
      ]),
    };
  }

  #matchesOf(ids: readonly number[]): Match[] {
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
