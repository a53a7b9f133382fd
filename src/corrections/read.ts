/** Reads `corrections.yaml`. A run without one does not load this, nor the YAML parser and Ajv. */
import { type Document, isScalar, visit } from 'yaml';
import { Fault, Faults } from '../fault.ts';
import { ALWAYS_UTF8, readText } from '../formats/text.ts';
import { parseYaml, shippedSchema } from '../formats/yaml.ts';
import type { Corrections } from './corrections.ts';
import { CORRECTIONS_FORMAT, type CorrectionsFile } from './schema.ts';

/** Throws a `Fault` that names the line of everything wrong in the file. */
export function readCorrections(file: string): Corrections {
  return parseCorrections(readText(file, ALWAYS_UTF8), file).corrections;
}

export function parseCorrections(text: string, file: string): { corrections: Corrections; document: Document } {
  // A file of nothing but comments is a fair way to start.
  const versioned = /^\s*[^#\s]/m.test(text) ? text : `${text}\nversion: ${CORRECTIONS_FORMAT}\n`.trimStart();
  const format = { schema: shippedSchema('corrections'), version: CORRECTIONS_FORMAT };
  const { document, whereIs } = parseYaml<CorrectionsFile>(versioned, file, format);
  keepIdsAsWritten(document);
  return { corrections: correctionsIn(document.toJS() as CorrectionsFile, whereIs), document };
}

/** Takes content that fits the schema, and checks what the schema cannot say. */
export function correctionsIn(content: CorrectionsFile, whereIs: Corrections['whereIs']): Corrections {
  const corrections = { entries: content.entries ?? [], places: content.places ?? [], whereIs };
  const faults = (['entries', 'places'] as const).flatMap((section) =>
    corrections[section].flatMap(({ verdict, lat, lon }, index) =>
      verdict === 'pin' && (lat === undefined || lon === undefined)
        ? new Fault('a pin needs "lat" and "lon"', whereIs([section, index]))
        : [],
    ),
  );
  if (faults.length > 0) throw new Faults(faults);
  return corrections;
}

/** YAML would read the id `007` as 7. */
function keepIdsAsWritten(document: Document): void {
  visit(document, {
    Pair(_key, { key, value }) {
      const isId = isScalar(key) && (key.value === 'id' || key.value === 'document');
      if (isId && isScalar(value) && typeof value.value === 'number') value.value = value.source;
    },
  });
}
