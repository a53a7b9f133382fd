/** `npm run bench -- [DATA-FOLDER] [SECTION...]`. docs/speed.md says what is measured. It runs `dist/`, so build first. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readOperands } from './operands.ts';
import { Doors } from './speed/doors.ts';
import { benchEditor } from './speed/editor.ts';
import { benchMatcher } from './speed/matcher.ts';

type Section = (data: string, scratch: string) => Promise<void>;

const DOORS = [
  'compile',
  'parse',
  'locate',
  'geoparse',
  'coverage',
  'gazetteer',
  'readers',
  'writers',
  'report',
  'library',
] as const;

let doors: Doors | undefined;
const door =
  (name: keyof Doors): Section =>
  async (data, scratch) =>
    (doors ??= await Doors.open(data, scratch))[name]();

const usual: Record<string, Section> = {
  matcher: benchMatcher,
  ...Object.fromEntries(DOORS.map((name) => [name, door(name)])),
  editor: benchEditor,
};
const sections: Record<string, Section> = { ...usual, extremes: door('extremes') };

const { data, wanted } = readOperands('bench', Object.keys(sections));

const scratch = mkdtempSync(join(tmpdir(), 'rulec-bench-'));
try {
  for (const name of wanted.length > 0 ? wanted : Object.keys(usual)) await sections[name](data, scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
