/** Goes from a lemma to its forms in Morfologik's dictionary, so that a compiled module needs only those. */
import { readFileSync } from 'node:fs';
import { memoize } from '../base/memoize.ts';
import { fold } from '../runtime/match/scanner.ts';
import { casings, Morfologik } from '../runtime/stem/morfologik.ts';
import { shipped } from '../shipped.ts';

export const DICTIONARY = 'data/polish.dict';
export const ENDINGS = 'polish-endings.json';

/**
 * For each ending of a lemma, the `prefix;ending` pairs, one a line, that forms have in its place. The strings hold
 * UTF-8 bytes, one to a character, since the dictionary cuts words between bytes.
 */
export type Endings = readonly (readonly [string, string])[];

let opened: { dictionary: Morfologik; endings: Map<string, string> } | undefined;

/** Folded and sorted. None if the dictionary has no such lemma in any letter case. */
export const polishForms = memoize((lemma: string): readonly string[] =>
  [...new Set(casings(lemma).flatMap(formsOf).map(fold))].sort(),
);

function formsOf(lemma: string): string[] {
  const { dictionary, endings } = (opened ??= {
    dictionary: new Morfologik(readFileSync(shipped(DICTIONARY))),
    endings: new Map(JSON.parse(readFileSync(shipped(`generated/${ENDINGS}`), 'utf8')) as Endings),
  });
  const bytes = Buffer.from(lemma).toString('latin1');
  const forms: string[] = [];
  for (let kept = 0; kept <= bytes.length; kept++) {
    for (const affixes of endings.get(bytes.slice(kept))?.split('\n') ?? []) {
      const form = Buffer.from(
        affixes.replace(';', () => bytes.slice(0, kept)),
        'latin1',
      ).toString();
      if (dictionary.lemmas(form).includes(lemma)) forms.push(form);
    }
  }
  return forms;
}
