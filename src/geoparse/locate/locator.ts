import { rounded } from '../../base/statistics.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import type { Pack } from '../../packs/pack.ts';
import type { Document, Span } from '../../runtime/document.ts';
import { type Clue, isSpatial } from '../../runtime/spatial/clues.ts';
import { readClues } from '../../runtime/spatial/read-clues.ts';
import type { Verdict } from '../geocode/decisions.ts';
import { Atlas } from './atlas.ts';
import { type Estimate, estimate, type Method } from './estimate.ts';
import { fieldsOf } from './fields.ts';
import type { Contribution, LocatedEntry, LocatedPlace, WeighedClue } from './located.ts';
import type { LocateOptions } from './options.ts';
import { paperMethod } from './paper.ts';
import { type Part, partsOf } from './parts.ts';
import { type Statement, statementsOf } from './statements.ts';

/** An entry, with the user's decisions on it. Of those whose `at` lies in a sub-entry, the last overrules it. */
export interface Entry extends Document {
  readonly decisions?: readonly (Verdict & { readonly at: number })[];
}

type Position = Omit<LocatedPlace, keyof Part | 'fields' | 'rivals'>;

const UNPLACED: Position = { lat: null, lon: null, radiusKm: null };
const IGNORED: Contribution = { status: 'ignored' };
const PIN_RADIUS_KM = 1;
const QUOTED_LENGTH = 60;

/** Puts a dictionary's entries on the map, each on its own. */
export class Locator {
  readonly #pack: Pick<Pack, 'matcher'>;
  readonly #atlas: Atlas;
  readonly #method: Method;
  readonly #options: LocateOptions;

  constructor(pack: Pick<Pack, 'matcher' | 'names' | 'locate'>, gazetteer: Gazetteer, options: LocateOptions = {}) {
    const { method, setting = 'kernels', falloff = 'gaussian' } = options;
    this.#pack = pack;
    this.#atlas = new Atlas(gazetteer, pack.names, pack.locate ?? {});
    this.#method = method === 'paper' ? paperMethod(setting, falloff) : estimate;
    this.#options = options;
  }

  /** Loads into the gazetteer the indexes that would wait for their first use, so that threads can share them. */
  loadIndexes(): void {
    this.#atlas.loadIndexes();
  }

  /** Throws a `Fault` if the entry exceeds the matcher's budget. */
  locate(entry: Entry): LocatedEntry {
    const parts = partsOf(entry, readClues(this.#pack.matcher, entry)).map((part) => this.#place(part, entry));
    return { id: entry.id, ...parts[0], parts: parts.length > 1 ? parts : undefined };
  }

  #place(part: Part, { decisions }: Entry): LocatedPlace {
    const { headword, number, start, end, clues } = part;
    const statements = statementsOf(part, this.#atlas);
    const found = this.#method(this.#options.hideNames ? nameless(part) : part, statements, this.#atlas);
    const decision = decisionOn(part, decisions);
    const { lat, lon, radiusKm, basis, probability, record, reason } = decision
      ? decided(decision)
      : found
        ? positionOf(found)
        : { ...UNPLACED, reason: whyUnplaced(part, statements) };
    return {
      headword,
      number,
      lat,
      lon,
      radiusKm,
      basis,
      probability,
      record,
      reason,
      rivals: found?.rivals ?? [],
      start,
      end,
      fields: fieldsOf(clues, this.#atlas.settings),
      clues: this.#weighed(clues, statements, found),
    };
  }

  #weighed(clues: readonly Clue[], statements: readonly Statement[], found?: Estimate): WeighedClue[] {
    const contributions = new Map<Clue, Contribution>();
    for (const statement of statements) {
      const contribution = found?.contributions.get(statement) ?? { status: 'unresolved' };
      contributions.set(statement.clue, this.#options.kernels ? contribution : { ...contribution, factor: undefined });
      for (const clue of statement.repeats) contributions.set(clue, { status: 'repeated' });
    }
    return clues.map((clue) => (isSpatial(clue) ? Object.assign({}, clue, contributions.get(clue) ?? IGNORED) : clue));
  }
}

/** The decision that overrules a sub-entry. */
export function decisionOn<Decision extends { readonly at: number }>(
  { start, end }: Span,
  decisions: readonly Decision[] = [],
): Decision | undefined {
  return decisions.findLast(({ at }) => start <= at && (at < end || at === 0));
}

function nameless(part: Part): Part {
  return { ...part, headword: null, clues: part.clues.filter(({ type }) => type !== 'alias' && type !== 'see') };
}

function positionOf({ answer: { lat, lon, probability, record }, radiusKm }: Estimate): Position {
  return { lat, lon, radiusKm: rounded(radiusKm, 1), basis: record ? 'gazetteer' : 'clues', probability, record };
}

function decided(decision: Verdict): Position {
  if (decision.verdict !== 'pin') {
    const reason = `a correction says that it ${decision.verdict === 'unknown' ? 'cannot be found' : 'is not a place'}`;
    return { ...UNPLACED, basis: 'correction', reason };
  }
  const { lat, lon, radiusKm = PIN_RADIUS_KM, record } = decision;
  return { lat, lon, radiusKm, basis: 'correction', probability: 1, record };
}

function whyUnplaced({ clues }: Part, statements: readonly Statement[]): string {
  const names = statements.flatMap(({ references }) =>
    references.map(({ name }) => `"${name.slice(0, QUOTED_LENGTH)}"`),
  );
  if (names.length > 0) return `no gazetteer has a good match for ${[...new Set(names)].slice(0, 5).join(' or ')}`;
  if (statements.length > 0) return "its coordinates lie outside the pack's region";
  const reference = clues.find((clue) => clue.type === 'see');
  return reference ? `it only refers to "${reference.name}"` : 'it has no clue to its position';
}
