import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1880) });

// Tests share one cache, so that a gazetteer is indexed once, and never touch the user's.
process.env.RULEC_CACHE_DIR = join(tmpdir(), 'rulec-test-cache');
process.env.RULEC_DATA_DIR = join(tmpdir(), 'rulec-test-data');
