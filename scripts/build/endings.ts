/**
 * Morfologik's dictionary leads from forms to lemmas. This lists every way in which a form differs from its lemma,
 * so that the compiler can go back from a lemma by trying the few that fit.
 */
import { readFileSync } from 'node:fs';
import { DICTIONARY, ENDINGS, type Endings } from '../../src/compiler/polish.ts';
import { Morfologik, readCode } from '../../src/runtime/stem/morfologik.ts';
import { shipped } from '../../src/shipped.ts';
import { generate } from '../output.ts';

const dictionary = new Morfologik(readFileSync(shipped(DICTIONARY)));
const changes = new Map<string, Set<string>>();
const codesAt = new Map<number, { front: number; back: number; affixes: Set<string> }[]>();

dictionary.walk(dictionary.root, (form, node) => {
  let codes = codesAt.get(node);
  if (codes === undefined) codesAt.set(node, (codes = readCodes(node)));
  for (const { front, back, affixes } of codes) {
    let affix = '';
    for (let index = 0; index < Math.min(front, form.length); index++) affix += String.fromCharCode(form[index]);
    affix += ';';
    for (let index = Math.max(front, form.length - back); index < form.length; index++) {
      affix += String.fromCharCode(form[index]);
    }
    affixes.add(affix);
  }
});

function readCodes(node: number): { front: number; back: number; affixes: Set<string> }[] {
  const codes: ReturnType<typeof readCodes> = [];
  dictionary.walk(node, (code) => {
    const { front, back, ending } = readCode(code);
    const key = String.fromCharCode(...ending);
    const affixes = changes.get(key) ?? new Set();
    changes.set(key, affixes);
    codes.push({ front, back, affixes });
  });
  return codes;
}

const endings: Endings = [...changes].map(([ending, affixes]) => [ending, [...affixes].join('\n')]);
generate(ENDINGS, JSON.stringify(endings));
