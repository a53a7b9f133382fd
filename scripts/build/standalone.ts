/** Bundles the runtime for `rulec compile --standalone` to inline. */
import { bundle } from '../bundle.ts';
import { generate } from '../output.ts';

const runtime = await bundle(`export { load, morfologik } from './src/runtime/index.ts';`);

generate('standalone.cjs', `/*! The rulec runtime (MIT), with fastest-levenshtein (MIT) */\n${runtime}`);
