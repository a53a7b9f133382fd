/** Corrections as `locate` takes them. */
import { groupBy } from '../base/multimap.ts';
import { type Gazetteer, type PlaceRecord, PRIORITY } from '../gazetteer/index.ts';
import type { Verdict } from '../geoparse/geocode/decisions.ts';
import type { Document } from '../runtime/document.ts';
import { type Corrections, type Orphan, verdictOf } from './corrections.ts';
import { findOpening } from './quotes.ts';

/** `at` is an offset in the sub-entry that it is about; `index` is its place among the corrections. */
export type EntryDecision = Verdict & { readonly at: number; readonly index: number };

/** Hands each entry of a stream its decisions, and remembers which were never claimed. */
export class EntryDecisions {
  readonly #corrections: Corrections;
  readonly #byId: ReadonlyMap<string, readonly number[]>;
  readonly #seenIds = new Set<string>();
  readonly #claimed = new Set<number>();

  constructor(corrections: Corrections) {
    this.#corrections = corrections;
    this.#byId = groupBy(corrections.entries.keys(), (index) => keyOf(corrections.entries[index].id));
  }

  on({ id, text }: Document): EntryDecision[] {
    return (this.#byId.get(keyOf(id)) ?? []).flatMap((index) => {
      this.#seenIds.add(keyOf(id));
      const correction = this.#corrections.entries[index];
      const found = findOpening(text, correction.text ?? '');
      if (!found) return [];
      this.#claimed.add(index);
      // The middle of the words stays in their sub-entry though new rules start it a little later.
      return { ...verdictOf(correction), at: Math.floor((found.start + found.end) / 2), index };
    });
  }

  async *attach<D extends Document>(
    documents: Iterable<D> | AsyncIterable<D>,
  ): AsyncGenerator<D & { decisions: EntryDecision[] }> {
    for await (const document of documents) yield { ...document, decisions: this.on(document) };
  }

  /** Ask once every entry has been through `on`. */
  orphans(): Orphan[] {
    return this.#corrections.entries.flatMap(({ id, text }, index) => {
      if (this.#claimed.has(index)) return [];
      const reason = this.#seenIds.has(keyOf(id))
        ? `entry "${id}" no longer has the words "${text}"`
        : `the input has no entry "${id}"`;
      return { section: 'entries', index, reason };
    });
  }
}

function keyOf(id: string | number): string {
  return String(id).normalize();
}

/** A pin with a wider radius is too vague to measure from. */
const WIDEST_ANCHOR_KM = 10;

/** The gazetteer with every pinned place in it, so that other entries can be measured from them. */
export function withPins(gazetteer: Gazetteer, corrections: Corrections): Gazetteer {
  const pins = anchorsIn(corrections);
  return pins.length > 0 ? gazetteer.withPlaces(pins, 'corrections', PRIORITY.pinned) : gazetteer;
}

export function anchorsIn({ entries, places }: Corrections): PlaceRecord[] {
  const named = [...entries, ...places.map((correction) => ({ ...correction, name: correction.place }))];
  return named
    .flatMap(({ verdict, name, lat = NaN, lon = NaN, radiusKm = 0 }) =>
      verdict === 'pin' && name?.trim() && radiusKm <= WIDEST_ANCHOR_KM ? { name, lat, lon } : [],
    )
    .map((pin, index) => ({ id: `corrections:${index + 1}`, ...pin }));
}
