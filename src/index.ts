/** The library. Each job is imported when it is first called, so a program pays only for those that it uses. */
import { memoizeWeakly } from './base/memoize.ts';
import type { CompileOptions as ReadOptions, Diagnostic } from './compiler/index.ts';
import { Faults } from './fault.ts';
import { compileEntrySettings, type EntryPatterns, findHeadword } from './formats/entries.ts';
import type { Parsed } from './formats/result.ts';
import type { Gazetteer, GazetteerOptions } from './gazetteer/index.ts';
import type { Geoparsed } from './geoparse/geocode/geoparsed.ts';
import type { GeoparseOptions as GeoparserOptions } from './geoparse/geoparse.ts';
import type { LocatedEntry, LocateOptions as LocatorOptions, Locator } from './geoparse/locate/index.ts';
import { parsed } from './jobs/task.ts';
import type { Pack } from './packs/index.ts';
import type { Document, Matcher, ParseOptions, Phrase } from './runtime/index.ts';

export { Fault } from './fault.ts';
export type { Place } from './gazetteer/index.ts';
export type { GeocodedMention, GeocodedPlace } from './geoparse/geocode/geoparsed.ts';
export { loadPack, type PackOptions } from './packs/index.ts';
export type { Diagnostic, Document, Gazetteer, GazetteerOptions, Geoparsed, LocatedEntry, Pack, Parsed, Phrase };

/** A text, alone or with its id and headword. */
export type Text = string | (Partial<Document> & Pick<Document, 'text'>);

export interface CompileOptions extends Pick<ReadOptions, 'source' | 'encoding'> {
  /** Inline the runtime, so that the module imports nothing. */
  readonly standalone?: boolean;
}

export interface Compiled {
  /** The ES module, as `rulec compile` writes it. */
  readonly code: string;
  /** Its `.d.ts`. */
  readonly declarations: string;
  readonly warnings: readonly Diagnostic[];
  /** The module's `parse`, ready to call. */
  readonly parse: Matcher['parse'];
}

interface WithGazetteer {
  /** By default, what `openGazetteer({ pack })` gives. */
  readonly gazetteer?: Gazetteer;
}

export interface LocateOptions extends LocatorOptions, WithGazetteer {}

export interface GeoparseOptions
  extends Pick<GeoparserOptions, 'method' | 'without' | 'seed' | 'names' | 'onFault'>, WithGazetteer {}

/** Throws a `Fault` whose message and `diagnostics` hold every error in the rules. */
export async function compile(file: string, options: CompileOptions = {}): Promise<Compiled> {
  const { compileOrThrow, emitDeclarations, emitModule, instantiate } = await import('./compiler/index.ts');
  const { tables, ruleSet, diagnostics } = compileOrThrow(file, options);
  return {
    code: emitModule(tables, options),
    declarations: emitDeclarations(ruleSet),
    warnings: diagnostics,
    parse: instantiate(tables).parse,
  };
}

/** A line of `rulec parse`. */
export function parse(text: Text, pack: Pack, { all }: Pick<ParseOptions, 'all'> = {}): Parsed {
  return parsed(documentOf(text, pack), pack, all);
}

/** A line of `rulec locate`. */
export async function locate(text: Text, pack: Pack, options: LocateOptions = {}): Promise<LocatedEntry> {
  const document = documentOf(text, pack);
  return (await locatorFor(pack, options)).locate(document);
}

/** The texts are one corpus, in the order of writing. `documents` holds the lines of `rulec geoparse`. */
export async function geoparse(
  texts: Text | readonly Text[],
  pack: Pack,
  options: GeoparseOptions = {},
): Promise<Geoparsed> {
  const { geoparse } = await import('./geoparse/geoparse.ts');
  const documents = [texts].flat().map((text, index) => documentOf(text, pack, index));
  return geoparse(documents, pack, options.gazetteer ?? (await defaultGazetteerOf(pack)), options);
}

/** Rows that cannot be read are left out, and listed in its `faults`. */
export async function openGazetteer(options?: GazetteerOptions): Promise<Gazetteer> {
  return (await import('./gazetteer/open.ts')).openGazetteer(options);
}

const entryPatternsOf = memoizeWeakly((pack: Pack): EntryPatterns => compileEntrySettings(pack.entries));

function documentOf(given: Text, pack: Pack, index = 0): Document {
  if (!(Object(pack) as Partial<Pack>).matcher) {
    throw new TypeError('A pack must be what `await loadPack(name)` gives.');
  }
  const {
    text,
    id = String(index + 1),
    headword,
  } = typeof given === 'string' ? ({ text: given } as Partial<Document>) : given;
  if (typeof text !== 'string') {
    throw new TypeError('A text must be a string, or an object with a string as its "text".');
  }
  return { id, text, headword: headword || findHeadword(text, entryPatternsOf(pack)) };
}

/** The caller never sees this gazetteer's `faults`, so they are thrown. */
const defaultGazetteerOf = memoizeWeakly(async (pack: Pack) => {
  const gazetteer = await openGazetteer({ pack });
  if (gazetteer.faults.length > 0) throw new Faults(gazetteer.faults);
  return gazetteer;
});

/** A locator learns the pack's districts as it works, so each is kept, by its options. */
const locatorsOf = memoizeWeakly<Pack, (gazetteer: Gazetteer) => Map<string, Locator>>(() =>
  memoizeWeakly(() => new Map()),
);

async function locatorFor(pack: Pack, { gazetteer: own, ...options }: LocateOptions): Promise<Locator> {
  const gazetteer = own ?? (await defaultGazetteerOf(pack));
  const [locators, key] = [locatorsOf(pack)(gazetteer), JSON.stringify(options)];
  const locator =
    locators.get(key) ?? new (await import('./geoparse/locate/index.ts')).Locator(pack, gazetteer, options);
  locators.set(key, locator);
  return locator;
}
