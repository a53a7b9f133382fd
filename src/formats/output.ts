/** The output formats. A writer is loaded only when it is used. */
import { extname } from 'node:path';
import type { Job, Writer } from './result.ts';

export interface OutputFormat {
  readonly extensions: readonly string[];
  /** The jobs whose results it can hold. */
  readonly jobs: readonly Job[];
  readonly load: () => Promise<Writer>;
}

const ALL_JOBS = ['parse', 'locate', 'geoparse'] as const;
const PLACING_JOBS = ['locate', 'geoparse'] as const;

export const OUTPUT_FORMATS: Readonly<Record<string, OutputFormat>> = {
  jsonl: {
    extensions: ['.jsonl', '.ndjson'],
    jobs: ALL_JOBS,
    load: async () => (await import('./write/json.ts')).writeJsonLines,
  },
  json: { extensions: ['.json'], jobs: ALL_JOBS, load: async () => (await import('./write/json.ts')).writeJsonArray },
  geojson: {
    extensions: ['.geojson'],
    jobs: PLACING_JOBS,
    load: async () => (await import('./write/geojson.ts')).writeGeoJson,
  },
  csv: { extensions: ['.csv'], jobs: ALL_JOBS, load: async () => (await import('./write/csv.ts')).writeCsv },
  tei: { extensions: ['.xml', '.tei'], jobs: ALL_JOBS, load: async () => (await import('./write/tei.ts')).writeTei },
  brat: { extensions: ['.ann'], jobs: ALL_JOBS, load: async () => (await import('./write/brat.ts')).writeBrat },
  'lp-tsv': {
    extensions: ['.tsv'],
    jobs: PLACING_JOBS,
    load: async () => (await import('./write/lp-tsv.ts')).writeLinkedPlaces,
  },
};

/** The name of the format that a file's extension stands for. */
export function formatOfFile(path: string): string | undefined {
  const extension = extname(path).toLowerCase();
  return Object.keys(OUTPUT_FORMATS).find((name) => OUTPUT_FORMATS[name].extensions.includes(extension));
}
