/** `locate`, live. Entries stand each on its own, so any of them can be brought up to date first. */
import { isDeepStrictEqual } from 'node:util';
import type { Corrections, Orphan } from '../../corrections/corrections.ts';
import { anchorsIn, type EntryDecision, EntryDecisions, withPins } from '../../corrections/entries.ts';
import type { Edit } from '../../corrections/ledger.ts';
import { quoteOpening } from '../../corrections/quotes.ts';
import type { Ruling } from '../../corrections/schema.ts';
import { Fault } from '../../fault.ts';
import type { Gazetteer, PlaceRecord } from '../../gazetteer/index.ts';
import { decisionOn, type LocatedEntry, Locator } from '../../geoparse/locate/index.ts';
import type { Pack } from '../../packs/index.ts';
import type { Document } from '../../runtime/index.ts';
import { explainEntry } from '../explain/entries.ts';
import type { Evidence, Explained, Site } from '../model.ts';
import type { Study } from './study.ts';

const STEM_LENGTH = 4;

export class EntryStudy implements Study {
  readonly section = 'entries';
  orphans: readonly Orphan[] = [];
  readonly #documents: readonly Document[];
  readonly #gazetteer: Gazetteer;
  /** Both by document. Evidence is too bulky to keep, and is found again when it is asked for. */
  readonly #sites: Site[][] = [];
  #decisions: EntryDecision[][] = [];
  #findings?: Study['findings'];
  #basis?: { readonly pack: Pack; readonly anchors: readonly PlaceRecord[]; readonly locator: Locator };
  /** The documents whose sites are out of date, the most pressing first. */
  #stale = new Set<number>();

  constructor(documents: readonly Document[], gazetteer: Gazetteer) {
    this.#documents = documents;
    this.#gazetteer = gazetteer;
  }

  get findings(): Study['findings'] {
    return (this.#findings ??= { sites: this.#sites.flat() });
  }

  async *update(pack: Pack, corrections: Corrections, first: readonly number[]): AsyncGenerator<void> {
    const redecided = this.#takeDecisions(corrections);
    const anchors = anchorsIn(corrections);
    let affected: Iterable<number> = [];
    if (pack !== this.#basis?.pack || !isDeepStrictEqual(anchors, this.#basis.anchors)) {
      const locator = new Locator(pack, withPins(this.#gazetteer, corrections), { kernels: true });
      this.#basis = { pack, anchors, locator };
      affected = this.#documents.keys();
    }
    // What was left undone comes before what was done last, so that frequent changes starve no entry.
    this.#stale = new Set([...first, ...redecided, ...this.#mentioning(redecided), ...this.#stale, ...affected]);
    for (const index of this.#stale) yield this.#refresh(index);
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

  /** Gives the documents whose decisions have changed. */
  #takeDecisions(corrections: Corrections): number[] {
    const [earlier, decisions] = [this.#decisions, new EntryDecisions(corrections)];
    this.#decisions = this.#documents.map((document) => decisions.on(document));
    this.orphans = decisions.orphans();
    const gist = (list: EntryDecision[] = []): string => JSON.stringify(list.map((each) => ({ ...each, index: 0 })));
    return [...this.#documents.keys()].filter((index) => gist(earlier[index]) !== gist(this.#decisions[index]));
  }

  /** A guess at the entries that are measured from one that was just decided. It only sets the order of the work. */
  #mentioning([decided]: readonly number[]): number[] {
    const stem = this.#documents[decided]?.headword?.slice(0, STEM_LENGTH);
    return stem ? [...this.#documents.keys()].filter((index) => this.#documents[index].text.includes(stem)) : [];
  }

  #refresh(index: number): void {
    const sites = this.#explain(index).map(({ site }) => site);
    this.#stale.delete(index);
    if (isDeepStrictEqual(sites, this.#sites[index])) return;
    this.#sites[index] = sites;
    this.#findings = undefined;
  }

  #explain(index: number): Explained[] {
    const entry = { ...this.#documents[index], decisions: this.#decisions[index] };
    try {
      return this.#basis ? explainEntry(this.#basis.locator.locate(entry), entry, index) : [];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return explainEntry(unread(entry, error.reason), entry, index);
    }
  }
}

function unread({ id, headword, text }: Document, reason: string): LocatedEntry {
  const nowhere = { lat: null, lon: null, radiusKm: null, reason };
  return { id, headword: headword ?? null, start: 0, end: text.length, ...nowhere, rivals: [], fields: {}, clues: [] };
}
