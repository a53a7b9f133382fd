/** Adds a country by downloading its GeoNames dump. */
import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import writeFileAtomic from 'write-file-atomic';
import { Fault } from '../../fault.ts';
import { countriesFolder, countryFile } from '../countries.ts';
import { openGazetteer } from '../open.ts';
import { counted, type OnProgress } from '../progress.ts';
import { unreachable, userAgent } from './http.ts';

export interface AddedCountry {
  readonly places: number;
  /** The rows that could not be read. */
  readonly faults: readonly Fault[];
}

/** The file takes its place only once it is whole and indexed, so that a failure leaves an earlier copy as it was. */
export async function addCountry(country: string, onProgress?: OnProgress): Promise<AddedCountry> {
  const file = countryFile(country);
  const drafts = await mkdtemp(join(tmpdir(), 'rulec-'));
  try {
    const draft = join(drafts, basename(file));
    await pipeline(download(basename(file), onProgress), createWriteStream(draft));
    const gazetteer = await openGazetteer({ sources: [draft], defaults: false, onProgress });
    await mkdir(countriesFolder(), { recursive: true });
    await writeFileAtomic(file, await readFile(draft));
    return { places: gazetteer.sources.reduce((sum, source) => sum + source.places, 0), faults: gazetteer.faults };
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
}

async function* download(name: string, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  const folder = process.env.RULEC_GEONAMES_DUMP_URL || 'https://download.geonames.org/export/dump';
  const url = new URL(`${folder.replace(/\/$/, '')}/${name}`);
  try {
    const { ok, status, body, headers } = await fetch(url, { headers: { 'User-Agent': userAgent() } });
    if (status === 404) throw new Fault(`GeoNames has no file ${name}; is that the country's ISO code?`);
    if (!ok || !body) throw new Fault(`${url.href} answered with HTTP ${status}`);
    yield* counted(body, `Downloading ${name}`, Number(headers.get('Content-Length')), onProgress);
  } catch (error) {
    throw error instanceof Fault ? error : unreachable(url, error);
  }
}
