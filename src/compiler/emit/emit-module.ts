/** Writes the ES module. All that came from a user's files is inside one string of JSON, so none of it can run. */
import { readFileSync } from 'node:fs';
import type { Tables } from '../../runtime/tables.ts';
import { shipped } from '../../shipped.ts';
import { DICTIONARY } from '../polish.ts';
import { POLISH, snowballFile } from '../stemmers.ts';

export interface EmitOptions {
  /** Inline the runtime, so that the module imports nothing. */
  readonly standalone?: boolean;
  /** What to import the runtime from, in place of `rulec/runtime`. */
  readonly runtime?: string;
}

export function emitModule(tables: Tables, { standalone, runtime = 'rulec/runtime' }: EmitOptions = {}): string {
  const codes = tables.languages.map(({ code }) => code);
  const names = codes.includes(POLISH) ? 'load, morfologik' : 'load';
  return [
    '// Compiled by rulec. Edit the rules, not this file.',
    standalone
      ? `const { ${names} } = ${inlined(shipped('generated/standalone.cjs'))};`
      : `import { ${names} } from ${JSON.stringify(runtime)};`,
    '',
    `const tables = JSON.parse(${quoted(JSON.stringify(tables))});`,
    `const stemmers = {${codes.map((code) => `\n  ${code}: ${stemmerSource(code)},\n`).join('')}};`,
    '',
    'export const { parse } = load(tables, stemmers);',
    '',
  ].join('\n');
}

/** A module that imports nothing, and can stand in for `rulec/runtime` in those that `emitModule` writes. */
export function emitRuntime(): string {
  return `export const { load, morfologik } = ${inlined(shipped('generated/standalone.cjs'))};\n`;
}

/** A string literal that is safe inside an HTML script element too. */
function quoted(json: string): string {
  const escaped = (unsafe: string): string => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${json.replaceAll('\\', '\\\\').replace(/['<\u2028\u2029]/g, escaped)}'`;
}

/** An expression for what a CommonJS bundle exports. */
function inlined(file: string): string {
  return `((module) => {\n${readFileSync(file, 'utf8')}return module.exports;\n})({})`;
}

function stemmerSource(code: string): string {
  if (code !== POLISH) return `${inlined(snowballFile(code))}.stemmer`;
  const licence = `/*! ${readFileSync(shipped('data/polish.LICENSE.txt'), 'utf8')} */`;
  return `${licence}\n  morfologik(Uint8Array.from(atob('${readFileSync(shipped(DICTIONARY), 'base64')}'), (byte) => byte.charCodeAt(0)))`;
}
