/** A small dictionary and a small diary, each with its rules and gazetteer, and a workbench on either. */
import { readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { jobOf } from '../../src/packs/job.ts';
import type { Document } from '../../src/runtime/index.ts';
import type { Bench } from '../../src/workbench/live/bench.ts';
import { openBench } from '../../src/workbench/live/open.ts';
import { listen } from '../../src/workbench/live/server.ts';
import type { State } from '../../src/workbench/protocol.ts';
import { folderWith } from '../cli/rulec.ts';

export interface Project {
  rules: string;
  places: string;
  documents: Document[];
}

export const DICTIONARY: Project = {
  rules: `import "rulec:geo"

name   <- regexp(/\\p{Lu}\\p{Ll}+/)
length <- n:regexp(/\\d+/) "km" => number(n)
offset <- km:length "south" "of" place:name => { place, km, azimuth: 180 }
entry  <- n:regexp(/\\d/) ")" => { number: number(n) }
`,
  places: 'name,lat,lon\nKingsford,52,20\nAshby,51.92,20\nAshby,51.9,20.08\nWell,53,21\n',
  documents: [
    { id: '1', headword: 'Ashby', text: 'Ashby, a village 10 km south of Kingsford.' },
    { id: '2', headword: 'Brook', text: 'Brook, a lost hamlet near Well.' },
    { id: '3', headword: 'Croft', text: 'Croft, a farm 5 km south of Brook.' },
    { id: '4', headword: 'Dale', text: 'Dale 1) a mill 20 km south of Kingsford. 2) an inn 8 km south of Well.' },
  ],
};

export const DIARY: Project = {
  rules: `import "rulec:geo"

place   <- regexp(/\\p{Lu}\\p{Ll}+/){1,2}
toponym <- <&("left" | "passed" | "reached" | "at") name:place => { name }
`,
  places: `name,lat,lon
Kut,32.51,45.82
Sheikh Saad,32.57,46.27
Amara,31.84,47.15
Amara,33.9,44.1
Coot,30.4,48.0
`,
  documents: [
    { id: 'monday', text: 'We left Kut, passed Sheikh Saad, reached Amara.' },
    { id: 'tuesday', text: 'Coaled at Coot in the morning. Dined at Lynch. We passed Zzyqra.' },
    { id: 'friday', text: 'Again at Coot, with wool. Below the bar we passed Coot, a mud fort.' },
  ],
};

/** The project as files, and the arguments that name them. */
export function onDisk({ rules, places, documents }: Project, others: Record<string, string> = {}) {
  const input = documents.map((document) => `${JSON.stringify(document)}\n`).join('');
  const folder = folderWith({ 'main.rules': rules, 'places.csv': places, 'input.jsonl': input, ...others });
  return {
    folder,
    args: ['input.jsonl', '--rules', 'main.rules', '--gazetteer', 'places.csv', '--no-default-gazetteer'],
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    write: (file: string, text: string) => writeFileSync(join(folder, file), text),
  };
}

export async function benchOn(project: Project, others?: Record<string, string>) {
  const files = onDisk(project, others);
  const pack = await loadPack(join(files.folder, 'main.rules'));
  const gazetteer = await openGazetteer({ sources: [join(files.folder, 'places.csv')], defaults: false });
  const job = jobOf(pack);
  const places = job === 'parse' ? undefined : { gazetteer, corrections: join(files.folder, 'corrections.yaml') };
  return { ...files, bench: await openBench({ job, title: 'Test', documents: project.documents }, pack, { places }) };
}

/** The state once nothing is behind. */
export async function settled(bench: Bench): Promise<State> {
  const state = await bench.progress({});
  return state.behind ? settled(bench) : (state as State);
}

/** It is stopped when the test ends. */
export async function serve(project: Project, others?: Record<string, string>) {
  const opened = await benchOn(project, others);
  const server = await listen(opened.bench, 0, console.error);
  onTestFinished(() => server.close().closeAllConnections());
  const { address, port } = server.address() as AddressInfo;
  return { ...opened, address, port, url: `http://${address}:${port}/` };
}
