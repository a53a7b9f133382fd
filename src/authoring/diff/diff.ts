/** Compares two versions of a pack over a corpus, one document at a time. */
import type { Locator } from '../../geoparse/locate/index.ts';
import type { Pack } from '../../packs/pack.ts';
import type { Document, Phrase } from '../../runtime/index.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import { cluesIn } from '../../runtime/spatial/read-clues.ts';
import { countTokens, type TokenCoverage, TokenTally } from '../coverage/tokens.ts';
import {
  type Change,
  type FieldChange,
  isSame,
  type PhraseChange,
  phraseChanges,
  placeChanges,
  type PointChange,
} from './changes.ts';

export interface Version {
  readonly pack: Pack;
  /** Without it only phrases are compared. It is asked only about entries that may have changed. */
  readonly locator?: Locator;
}

export interface DocumentDiff {
  readonly id: string;
  readonly phrases: readonly PhraseChange[];
  readonly fields: readonly FieldChange[];
  readonly points: readonly PointChange[];
}

export interface Counts {
  gained: number;
  lost: number;
  changed: number;
}

export interface DiffSummary {
  readonly documents: number;
  readonly changed: number;
  readonly coverage: Required<Change<TokenCoverage>>;
  /** By type, and by field. */
  readonly phrases: Readonly<Record<string, Counts>>;
  readonly fields: Readonly<Record<string, Counts>>;
  readonly points: Counts;
}

const DEFAULT_MIN_KM = 0.1;

const noCounts = (): Counts => ({ gained: 0, lost: 0, changed: 0 });

export class Diff {
  readonly #versions: readonly Version[];
  readonly #minKm: number;
  /** If so, the same clues give the same place, and an entry that has them need not be located. */
  readonly #sameSettings: boolean;
  readonly #tallies = [new TokenTally(), new TokenTally()];
  readonly #counts = {
    phrases: new Map<string, Counts>(),
    fields: new Map<string, Counts>(),
    points: noCounts(),
  };
  #changed = 0;

  constructor(before: Version, after: Version, minKm = DEFAULT_MIN_KM) {
    const settingsOf = ({ pack }: Version): unknown => [pack.names, pack.locate, pack.gazetteers];
    this.#versions = [before, after];
    this.#minKm = minKm;
    this.#sameSettings = isSame(settingsOf(before), settingsOf(after));
  }

  /** Nothing if the document is unchanged. Throws `BudgetExceeded` if it costs either version too much. */
  compare(document: Document): DocumentDiff | undefined {
    const [before, after] = this.#versions.map((version) => read(version, document));
    const phrases = phraseChanges(document.text, before.phrases, after.phrases);
    const mayMove = !this.#sameSettings || !isSame(before.clues, after.clues);
    const located = mayMove ? this.#versions.flatMap(({ locator }) => locator?.locate(document) ?? []) : [];
    const { fields = [], points = [] } = located.length === 2 ? placeChanges(located[0], located[1], this.#minKm) : {};

    [before, after].forEach((side, index) => this.#tallies[index].add(countTokens(document.text, side.phrases)));
    if (phrases.length + fields.length + points.length === 0) return undefined;
    this.#changed++;
    for (const change of phrases) count(change, countsFor(change.type, this.#counts.phrases));
    for (const change of fields) count(change, countsFor(change.field, this.#counts.fields));
    for (const change of points) count(change, this.#counts.points);
    return { id: document.id, phrases, fields, points };
  }

  summary(): DiffSummary {
    const [before, after] = this.#tallies.map((tally) => tally.report());
    const { phrases, fields, points } = this.#counts;
    return {
      documents: after.documents,
      changed: this.#changed,
      coverage: { before, after },
      phrases: Object.fromEntries(phrases),
      fields: Object.fromEntries(fields),
      points,
    };
  }
}

/** The clues come without their rules, whose lines any edit shifts. */
function read({ pack, locator }: Version, document: Document): { phrases: Phrase[]; clues: Omit<Clue, 'rule'>[] } {
  return pack.matcher.match(document.text, document, (engine) => ({
    phrases: engine.selector.finals().map((phrase) => engine.reader.phrase(phrase)),
    clues: locator ? cluesIn(engine).map((clue) => ({ ...clue, rule: undefined })) : [],
  }));
}

function countsFor(name: string, all: Map<string, Counts>): Counts {
  const counts = all.get(name) ?? noCounts();
  all.set(name, counts);
  return counts;
}

export function kindOf({ before, after }: Change<unknown>): keyof Counts {
  return before === undefined ? 'gained' : after === undefined ? 'lost' : 'changed';
}

function count(change: Change<unknown>, counts: Counts): void {
  counts[kindOf(change)]++;
}
