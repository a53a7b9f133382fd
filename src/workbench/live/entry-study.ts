/** `locate`, live. Entries stand each on its own, so any of them can be brought up to date first. */
import type { Corrections, Orphan } from '../../corrections/corrections.ts';
import { EntryDecisions, withPins } from '../../corrections/entries.ts';
import type { Edit } from '../../corrections/ledger.ts';
import { quoteOpening } from '../../corrections/quotes.ts';
import type { Ruling } from '../../corrections/schema.ts';
import { Fault } from '../../fault.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import { decisionOn, type Entry, type LocatedEntry, Locator } from '../../geoparse/locate/index.ts';
import type { Pack } from '../../packs/index.ts';
import type { Document } from '../../runtime/index.ts';
import { explainEntry } from '../explain/entries.ts';
import type { Evidence, Explained, Site } from '../model.ts';
import type { Study } from './study.ts';

export class EntryStudy implements Study {
  readonly section = 'entries';
  orphans: readonly Orphan[] = [];
  readonly #documents: readonly Document[];
  readonly #gazetteer: Gazetteer;
  /** Both by document. Evidence is too bulky to keep, and is found again when it is asked for. */
  readonly #sites: Site[][] = [];
  #decisions: ReturnType<EntryDecisions['on']>[] = [];
  #locator?: Locator;

  constructor(documents: readonly Document[], gazetteer: Gazetteer) {
    this.#documents = documents;
    this.#gazetteer = gazetteer;
  }

  get findings(): Study['findings'] {
    return { sites: this.#sites.flat() };
  }

  async *update(pack: Pack, corrections: Corrections, first: readonly number[]): AsyncGenerator<void> {
    const decisions = new EntryDecisions(corrections);
    this.#decisions = this.#documents.map((document) => decisions.on(document));
    this.orphans = decisions.orphans();
    this.#locator = new Locator(pack, withPins(this.#gazetteer, corrections), { kernels: true });
    const refresh = (index: number): void => void (this.#sites[index] = this.#explain(index).map(({ site }) => site));
    first.forEach(refresh);
    for (const index of this.#documents.keys()) yield refresh(index);
  }

  evidence({ key, occurrences: [{ document }] }: Site): Evidence {
    const parts = this.#explain(document);
    return (parts.find(({ site }) => site.key === key) ?? parts[0]).evidence;
  }

  correctionOf({ occurrences: [occurrence] }: Site): number | undefined {
    return decisionOn(occurrence, this.#decisions[occurrence.document])?.index;
  }

  decide(site: Site, ruling: Ruling): Edit {
    const index = this.correctionOf(site);
    if (index !== undefined) return { section: this.section, index, set: ruling };
    const [occurrence] = site.occurrences;
    const { id, text } = this.#documents[occurrence.document];
    return { section: this.section, set: { id, name: site.headword, text: quoteOpening(text, occurrence), ...ruling } };
  }

  #explain(index: number): Explained[] {
    const entry = { ...this.#documents[index], decisions: this.#decisions[index] };
    return explainEntry(this.#locate(entry), entry, index);
  }

  #locate(entry: Entry): LocatedEntry {
    let reason = 'not yet read';
    try {
      if (this.#locator) return this.#locator.locate(entry);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      reason = error.reason;
    }
    const { id, headword = null, text } = entry;
    return {
      id,
      headword,
      start: 0,
      end: text.length,
      lat: null,
      lon: null,
      radiusKm: null,
      reason,
      rivals: [],
      fields: {},
      clues: [],
    };
  }
}
