/** Says why a text did or did not match. */
import type { Analysis } from '../../compiler/index.ts';
import type { Rule } from '../../compiler/rule-set.ts';
import { origin, quote } from '../../compiler/source.ts';
import { stemmerOf } from '../../compiler/stemmers.ts';
import { declarationsOf, expressionsIn } from '../../compiler/syntax.ts';
import type { MatchOptions } from '../../runtime/index.ts';
import { fold } from '../../runtime/match/scanner.ts';
import { type Match, type Progress, Reading, type Stretch } from '../reading.ts';
import { Trace } from '../trace.ts';
import { typeNamed } from '../type-named.ts';
import type { Derivation, Explanation, Miss, Overlap, Token } from './explanation.ts';
import { type Attempt, attemptsOf } from './misses.ts';
import { lossOf, made, rivalryOf, rivalsOf } from './overlaps.ts';

export interface ExplainOptions extends MatchOptions {
  /** Tell only of the misses and overlaps of this type and its subtypes. */
  readonly type?: string;
}

/** Takes what `analyze` or `compile` gives. Throws a `Fault` if that has errors, or lacks the type. */
export function explain(rules: Analysis, text: string, options: ExplainOptions = {}): Explanation {
  const trace = new Trace(rules);
  const types = options.type === undefined ? undefined : typeNamed(rules.ruleSet, options.type).subtypes;
  const isAsked = types && (({ rule }: { rule: Rule }): boolean => types.includes(rule.type));
  return Reading.of(trace, text, options, (reading) => {
    const roots = [...reading.finals, ...outermost(scopesOf(reading))].sort((a, b) => a.from - b.from);
    return {
      text,
      ...(reading.mended !== text.normalize() && { mended: reading.mended }),
      tokens: tokensOf(reading),
      phrases: roots.map((match) => derivationOf(reading, match)),
      overlaps: overlapsOf(reading, isAsked),
      misses: notableAttempts(reading, isAsked).map((attempt) => missOf(reading, attempt)),
    };
  });
}

type Filter = (subject: { rule: Rule }) => boolean;

const lengthOf = ({ from, to }: Stretch): number => to - from;
const holds = (outer: Stretch, inner: Stretch): boolean => outer.from <= inner.from && outer.to >= inner.to;

/** They count, though they are never final. */
const scopesOf = ({ matches }: Reading): Match[] => matches.filter(({ rule }) => rule.type.clue === 'scope');

/** Leaves out each phrase that lies inside a longer one of its type: a rule with optional parts makes many such. */
function outermost(matches: readonly Match[]): Match[] {
  const reach = new Map<Rule['type'], number>();
  const kept = [];
  for (const match of matches.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (match.to <= (reach.get(match.rule.type) ?? 0)) continue;
    reach.set(match.rule.type, match.to);
    kept.push(match);
  }
  return kept;
}

function tokensOf(reading: Reading): Token[] {
  const { files, ruleSet } = reading.trace.analysis;
  const codes = new Set(files.flatMap((file) => declarationsOf(file, 'language').map(({ code }) => fold(code.text))));
  const lemmasOf = (word: string): string[] =>
    [...codes].flatMap((code) => [
      ...(ruleSet.forms.get(code) ?? []).flatMap(([form, lemma]) => (form === word ? [lemma] : [])),
      ...stemmerOf(code)(word),
    ]);
  return Array.from({ length: reading.length }, (_, from) => {
    const text = reading.word(from);
    const lemmas = /^\p{L}/u.test(text) ? [...new Set(lemmasOf(fold(text)))] : [];
    return { text, ...reading.span({ from, to: from + 1 }), lemmas };
  });
}

function derivationOf(reading: Reading, match: Match): Derivation {
  return {
    ...made(reading, match),
    value: reading.value(match) ?? null,
    children: reading.children(match).map((child) => derivationOf(reading, child)),
  };
}

/** Longest first. Unless a type is asked about, a loser speaks for the phrases inside it. */
function overlapsOf(reading: Reading, isAsked?: Filter): Overlap[] {
  const kept = reading.kept(scopesOf(reading));
  const asked = reading.matches.filter(isAsked ?? (() => true));
  const lost = outermost(asked).filter((match) => !kept.has(match));
  const clues = new Set(reading.clues());
  const parts = new Set(isAsked ? [] : reading.matches.flatMap((match) => reading.children(match)));
  return [
    ...lost
      .filter((match) => !parts.has(match))
      .map((match) => ({ ...lossOf(reading, match), ...(clues.has(match) && { stillRead: true }) })),
    ...asked
      .filter((match) => kept.has(match))
      .flatMap((match) => rivalsOf(reading, match).map(({ rule }) => rivalryOf(reading, match, rule))),
  ].sort(({ loser: a }, { loser: b }) => b.end - b.start - (a.end - a.start) || a.start - b.start);
}

/**
 * The best attempt of each rule, furthest first. With a type, they are its attempts that go beyond its phrases;
 * without, those that read or stop at a token which no phrase covers.
 */
function notableAttempts(reading: Reading, isAsked?: Filter): Attempt[] {
  const found = isAsked ? outermost(reading.matches.filter(isAsked)) : reading.finals;
  // The end of the text counts as covered: a rule that stops there has not stopped at a stray token.
  const isCovered = [...new Array<boolean>(reading.length).fill(false), true];
  for (const { from, to } of found) isCovered.fill(true, from, to);
  const gainOf = ({ from, to }: Attempt): number => isCovered.slice(from, to).filter((covered) => !covered).length;
  const isNotable = (attempt: Attempt): boolean => {
    const hasRead = lengthOf(attempt) > 0;
    if (!isAsked) return gainOf(attempt) > 0 || (hasRead && !isCovered[attempt.to] && !attempt.refusal);
    return isAsked(attempt) && (hasRead ? !found.some((match) => holds(match, attempt)) : found.length === 0);
  };
  const onlyWaits = ({ from, inner }: Attempt): boolean => inner?.from === from && isNotable(inner);

  const ranked = attemptsOf(reading)
    .filter((attempt) => isNotable(attempt) && !onlyWaits(attempt))
    .map((attempt) => ({ attempt, gain: gainOf(attempt) }))
    .sort((a, b) => b.gain - a.gain || lengthOf(b.attempt) - lengthOf(a.attempt) || a.attempt.from - b.attempt.from)
    .map(({ attempt }) => attempt);
  // Several rules may wait for one phrase, and its failure is told once.
  const told = new Set<Rule | Attempt>();
  const best = ranked.filter((attempt) => {
    const isNew = !told.has(attempt.rule) && !told.has(innermost(attempt));
    told.add(attempt.rule).add(innermost(attempt));
    return isNew;
  });
  return best.some(lengthOf) ? best.filter(lengthOf) : best;
}

const innermost = (attempt: Attempt): Attempt => (attempt.inner ? innermost(attempt.inner) : attempt);

function missOf(reading: Reading, attempt: Attempt): Miss {
  const { from, to, points, inner } = attempt;
  const { start, end } = made(reading, { ...attempt, to: Math.max(to, from + 1) });
  const isSought = ({ step }: Way): boolean =>
    !inner || (step?.pattern.kind === 'phrase' && step.pattern.types.includes(inner.rule.type));
  return {
    type: attempt.rule.type.name,
    rule: origin(attempt.rule.at),
    start,
    end: to > from ? end : start,
    next: to < reading.length ? reading.word(to) : null,
    wanted: [...new Set(points.flatMap((point) => point.ways.filter(isSought).flatMap((way) => wantedBy(way, point))))],
    ...(attempt.refusal && { refused: refusalOf(attempt.rule, attempt.refusal) }),
    ...(inner && { inner: missOf(reading, inner) }),
  };
}

type Way = Progress['ways'][number];

/** A step at the start of a `let` goes by that name, as the rule's author knows it. */
function wantedBy({ step, unmet }: Way, { after }: Progress): string[] {
  const obstacle = unmet ?? step;
  if (obstacle === undefined) return [];
  const { pattern, uses } = obstacle;
  const name = unmet ? undefined : uses.find((use) => !after?.uses.includes(use))?.name;
  if (name !== undefined) return [name];
  if (pattern.kind !== 'literal' || pattern.words.length === 1 || after !== obstacle) return [quote(pattern.at)];
  return [`the rest of ${quote(pattern.at)}`];
}

function refusalOf({ where }: Rule, refusal: NonNullable<Attempt['refusal']>): string {
  if (refusal.kind === 'blocked') return `it lies inside a match of the block at ${origin(refusal.by.at)}`;
  const test = where ? quote(where.at) : '';
  const captures = refusal.captures
    .filter(([name]) => expressionsIn(where).some((node) => node.kind === 'name' && node.name === name))
    .map(([name, value]) => `${name} = ${JSON.stringify(value ?? null)}`);
  return `its test is false: ${test}${captures.length > 0 ? `, with ${captures.join(', ')}` : ''}`;
}
