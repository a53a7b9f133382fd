/** `geoparse`, live. Every place bears on the others, so any change does the whole corpus anew. */
import { rounded } from '../../base/statistics.ts';
import type { Corrections, Orphan } from '../../corrections/corrections.ts';
import type { Edit } from '../../corrections/ledger.ts';
import { placeDecisions } from '../../corrections/places.ts';
import { findQuote, quoteMention } from '../../corrections/quotes.ts';
import type { PlaceCorrection, Quote, Ruling } from '../../corrections/schema.ts';
import { Fault } from '../../fault.ts';
import { tidy } from '../../formats/text.ts';
import type { Gazetteer } from '../../gazetteer/index.ts';
import { isAt } from '../../geoparse/geocode/decisions.ts';
import { extentOf } from '../../geoparse/geocode/resolution.ts';
import { geocoderFor } from '../../geoparse/geoparse.ts';
import type { NameRuling } from '../../geoparse/tag/index.ts';
import type { Pack } from '../../packs/index.ts';
import type { Document } from '../../runtime/index.ts';
import { explainPlaces } from '../explain/places.ts';
import type { Evidence, Occurrence, Site } from '../model.ts';
import type { Study } from './study.ts';

interface Standing {
  readonly evidence: Evidence;
  /** Of the correction that decides it. */
  readonly index?: number;
  /** Whether a correction has split its mentions from the others of their group. */
  readonly isApart: boolean;
}

export class PlaceStudy implements Study {
  readonly section = 'places';
  findings: Study['findings'] = { sites: [] };
  orphans: readonly Orphan[] = [];
  readonly #documents: readonly Document[];
  readonly #gazetteer: Gazetteer;
  readonly #names?: readonly NameRuling[];
  #corrections: readonly PlaceCorrection[] = [];
  /** By a site's key. */
  #standings = new Map<string, Standing>();

  constructor(documents: readonly Document[], gazetteer: Gazetteer, names?: readonly NameRuling[]) {
    this.#names = names;
    this.#documents = documents;
    this.#gazetteer = gazetteer;
  }

  async *update(pack: Pack, corrections: Corrections): AsyncGenerator<void> {
    const { decisions, orphans } = placeDecisions(corrections, this.#documents);
    // A text that is too costly says so when it is opened.
    const options = { decisions, names: this.#names, onFault: () => undefined };
    const geocoder = await geocoderFor(this.#documents, pack, this.#gazetteer, options);
    const geoparsed = geocoder.geocode();
    const explained = explainPlaces(geoparsed);

    this.findings = { sites: explained.map(({ site }) => site), route: geoparsed.route, trips: geoparsed.trips };
    this.orphans = orphans(geoparsed);
    this.#corrections = corrections.places;
    this.#standings = new Map(
      geocoder.corpus.toponyms.map(({ name, decision, mentions }, at) => [
        name,
        {
          evidence: explained[at].evidence,
          index: decision && decisions.indexOf(decision),
          isApart: name !== mentions[0].place,
        },
      ]),
    );
    yield;
  }

  evidence(site: Site): Evidence {
    return this.#standingOf(site).evidence;
  }

  correctionOf(site: Site): number | undefined {
    return this.#standingOf(site).index;
  }

  decide(site: Site, given: Ruling, mention?: number): Edit {
    const ruling = { ...given, radiusKm: given.radiusKm ?? this.#extentOf(given) };
    const reached = mention === undefined ? site.occurrences : [site.occurrences[mention]];
    const isWhole = reached.length === site.occurrences.length;
    const { index, isApart } = this.#standingOf(site);
    if (isWhole && index !== undefined) return { section: this.section, index, set: ruling };
    const only = isWhole && !isApart ? undefined : reached.map((each) => this.#quote(each));
    const spellings = reached.map(({ document, start, end }) => tidy(this.#documents[document].text.slice(start, end)));
    return {
      section: this.section,
      set: { place: spellings.includes(site.name) ? site.name : spellings[0], ...ruling, only },
    };
  }

  except(site: Site, mention: number): Edit {
    const [at, index] = [site.occurrences[mention], this.correctionOf(site)];
    if (index === undefined) throw new Fault(`nothing is decided of ${site.name}, so there is nothing to except`);
    const { except = [], only } = this.#corrections[index];
    if (!only) return { section: this.section, index, set: { except: [...except, this.#quote(at)] } };
    const { id, text } = this.#documents[at.document];
    const others = only.filter(
      (quote) =>
        String(quote.document) !== id ||
        !findQuote(text, quote).some((span) => isAt({ ...span, document: id }, id, at)),
    );
    return { section: this.section, index, set: others.length > 0 ? { only: others } : undefined };
  }

  #standingOf({ key }: Site): Standing {
    const standing = this.#standings.get(key);
    if (!standing) throw new Fault('that place is no longer found');
    return standing;
  }

  #quote(mention: Occurrence): Quote {
    return quoteMention(this.#documents[mention.document], mention);
  }

  /** A pin on a country or a river is as wide as that is. */
  #extentOf({ lat, lon, record }: Ruling): number | undefined {
    if (lat === undefined || lon === undefined || !record) return undefined;
    const place = this.#gazetteer.within({ lat, lon, radiusKm: 0.01 }).find(({ id }) => id === record.id);
    return place && rounded(extentOf(place), 1);
  }
}
