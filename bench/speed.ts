/** `npm run bench -- [DATA-FOLDER] [SECTION...]`. docs/speed.md says what is measured. It runs `dist/`, so build first. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchMatcher } from './speed/matcher.ts';

const sections: Record<string, (data: string, scratch: string) => Promise<void>> = { matcher: benchMatcher };

const operands = process.argv.slice(2);
const wanted = operands.filter((operand) => operand in sections);
const data = operands.find((operand) => !(operand in sections)) ?? '../shared/data';
if (!existsSync(join(data, 'cascades'))) {
  console.error(
    `${data} is not the data folder.\nUsage: npm run bench -- DATA-FOLDER [${Object.keys(sections).join('|')}]...`,
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'rulec-bench-'));
try {
  for (const name of wanted.length > 0 ? wanted : Object.keys(sections)) await sections[name](data, scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
