/** Bundles each Snowball stemmer by itself, so that a compiled module can carry just the one that it needs. */
import { SNOWBALL } from '../../src/compiler/stemmers.ts';
import { bundle } from '../bundle.ts';
import { generate } from '../output.ts';

for (const [code, language] of Object.entries(SNOWBALL)) {
  // Orama's English stemmer is Porter's first, which Snowball's English has replaced.
  const [library, name, licence] =
    code === 'en' ? ['porter2', 'stem', 'MIT'] : [`@orama/stemmers/${language}`, 'stemmer', 'Apache-2.0'];
  const source = `import { ${name} as stem } from '${library}'; export const stemmer = (word) => [stem(word.toLowerCase())];`;
  generate(
    `stemmers/${code}.cjs`,
    `/*! Snowball stemmer (BSD-3-Clause), from ${library} (${licence}) */\n${await bundle(source)}`,
  );
}
