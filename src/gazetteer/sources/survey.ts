/** Finds the gazetteer files under a path, and what each holds. */
import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Fault } from '../../fault.ts';
import { expandFolders } from '../../formats/files.ts';
import { ALWAYS_UTF8, asFault, type Encoding } from '../../formats/text.ts';
import { CacheEntry } from '../store/cache.ts';
import { type Member, membersOf } from './archive.ts';
import { recogniseDump } from './geonames.ts';

export type Format = 'places' | 'alternate names' | 'geojson' | 'table';

/** A plain file, or one member of an archive. */
export interface Part {
  readonly file: string;
  readonly member: string;
  readonly format: Format;
  /** Of the whole file. */
  readonly hash: string;
  readonly encoding?: Encoding;
}

interface Survey {
  readonly parts: Omit<Part, 'file'>[];
}

const GAZETTEER_FILE = /\.(zip|txt|csv|tsv|json|geojson)$/i;
/** Hidden files, and what GeoNames publishes beside its places. */
const OTHER_FILE =
  /(^|[\\/])(\.|(readme|licen[cs]e|admin\dCodes|countryInfo|featureCodes|hierarchy|iso-languagecodes|timeZones)[^\\/]*$)/i;
/** A file changed this lately could change again without its time showing it. */
const CLOCK_GRAIN_MS = 2000;

const holdsPlaces = (name: string): boolean => GAZETTEER_FILE.test(name) && !OTHER_FILE.test(name);

/** `path` is a file or a folder. `encoding` is that of its tables; the other formats define their own. */
export async function partsUnder(path: string, encoding: Encoding): Promise<Part[]> {
  const parts = [];
  for (const file of expandFolders([path], holdsPlaces)) {
    if (file instanceof Fault) throw file;
    try {
      for (const part of (await survey(file)).parts) {
        parts.push({ ...part, file, encoding: part.format === 'table' ? encoding : ALWAYS_UTF8 });
      }
    } catch (error) {
      throw asFault(error, file);
    }
  }
  if (parts.length === 0) throw new Fault('holds no gazetteer: no .txt, .csv, .tsv or .geojson file', { file: path });
  return parts;
}

/** A file that has not been touched since its last survey is not read again. */
async function survey(file: string): Promise<Survey> {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Fault('is not a plain file', { file });
  const entry = new CacheEntry<Survey>('survey', resolve(file), stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs);
  const known = entry.read();
  if (known) return known;

  const settled = Date.now() - stats.ctimeMs > CLOCK_GRAIN_MS;
  const members = [];
  for await (const member of membersOf(file)) {
    if (member.file === file || holdsPlaces(member.name)) {
      members.push({ member: member.name, format: await formatOf(member) });
    }
  }
  const hash = await hashOf(file);
  const made = { parts: members.map((member) => ({ ...member, hash })) };
  return settled ? entry.write(made) : made;
}

async function formatOf({ name, open }: Member): Promise<Format> {
  if (/json$/i.test(name)) return 'geojson';
  for await (const opening of open()) return recogniseDump(opening.toString()) ?? 'table';
  return 'table';
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
