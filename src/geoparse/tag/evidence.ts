/** Gathers what the whole corpus says for and against each name. */
import { fold } from '../../gazetteer/names/fold.ts';
import type { Reading } from './reading.ts';
import { isWellKnown } from './renown.ts';
import type { Sources } from './sources.ts';
import { NameFinder, type Occurrence, startsLower } from './words.ts';

export interface Evidence {
  /** As it was first met. */
  readonly name: string;
  /** The sum of its toponym clues' weights. */
  weight: number;
  /** The greatest of them. */
  best: number;
  /** Its toponym clues, of any weight. */
  proposed: number;
  /** Whether a rule calls it so. */
  ambiguous: boolean;
  /** Its occurrences as a person, a ship or whatever else the rules block. */
  blocked: number;
  /** Its occurrences in lower case, though it is a name with a capital. */
  lower: number;
  /** Its other occurrences. */
  free: number;
}

export interface Survey {
  /** By folded name. */
  readonly evidence: ReadonlyMap<string, Evidence>;
  /** For each reading, the occurrences that `Evidence.free` counts. */
  readonly occurrences: readonly (readonly Occurrence[])[];
}

const FAIR_WEIGHT = 0.7;
const MOST_WORDS = 4;
/** Shorter words with a capital are mostly initials and the first words of sentences. Passing over them halves the searches. */
const SHORTEST_WORD = 3;

/** Weighs the names that the rules propose, and those of the gazetteer and the user. */
export function survey(readings: readonly Reading[], { lookUp, rulings }: Sources): Survey {
  const evidence = new Map<string, Evidence>();
  const on = (name: string): Evidence => {
    const key = fold(name);
    const entry = evidence.get(key) ?? {
      name,
      weight: 0,
      best: 0,
      proposed: 0,
      ambiguous: false,
      blocked: 0,
      lower: 0,
      free: 0,
    };
    evidence.set(key, entry);
    return entry;
  };
  for (const { name, verdict } of rulings.values()) if (verdict === 'place') on(name);
  for (const { name, weight = 1, ambiguous = false } of readings.flatMap((reading) => reading.toponyms)) {
    const entry = on(name);
    entry.weight += weight;
    entry.best = Math.max(entry.best, weight);
    entry.proposed++;
    entry.ambiguous ||= ambiguous;
  }
  const isKnown = (name: string): boolean => isWellKnown(lookUp(name).renown);
  const runTogether = [...evidence.values()].flatMap((each) => halvesOf(each, isKnown));
  for (const name of new Set([...readings.flatMap(capitalisedRuns), ...runTogether])) if (isKnown(name)) on(name);

  const finder = new NameFinder([...evidence.values()].map(({ name }) => name));
  const occurrences = readings.map(({ words, blocked }) =>
    finder.find(words).filter((occurrence) => {
      const entry = evidence.get(occurrence.key);
      if (!entry) return false;
      const use =
        occurrence.isLower && !startsLower(entry.name) ? 'lower' : blocked.overlaps(occurrence) ? 'blocked' : 'free';
      entry[use]++;
      return use === 'free';
    }),
  );
  return { evidence, occurrences };
}

/** In a list without commas, "via Aden Zanzibar", the rules see one name. */
function halvesOf({ name, best }: Evidence, isKnown: (name: string) => boolean): string[] {
  const words = name.split(/\s+/);
  const last = words[words.length - 1];
  return best >= FAIR_WEIGHT && words.length > 1 && isKnown(last) ? [words.slice(0, -1).join(' '), last] : [];
}

/** Runs of several words that start and end with a capital. Rules cannot tell "United States" from "Very Cold". */
function capitalisedRuns({ document: { text }, words, blocked }: Reading): string[] {
  const { forms } = words;
  const isWeighty = (word: number): boolean =>
    forms[word].isUpper && forms[word].key.length >= SHORTEST_WORD && !blocked.overlaps(words.span(word, word));
  const runs = [];
  for (let first = 0; first < forms.length; first++) {
    if (!isWeighty(first)) continue;
    for (let last = first + 1; last < first + MOST_WORDS && words.isJoined(last); last++) {
      if (isWeighty(last)) {
        const { start, end } = words.span(first, last);
        runs.push(text.slice(start, end));
      } else if (!forms[last].isUpper && !forms[last - 1].isUpper) break;
    }
  }
  return runs;
}
