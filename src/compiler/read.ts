import { resolve } from 'node:path';
import { ALWAYS_UTF8, type Encoding, readText } from '../formats/text.ts';
import { shipped } from '../shipped.ts';

/** Reads rules or a word list. `encoding` is that of the user's lists: rules, and all that is shipped, are UTF-8. */
export function readRulesOrList(path: string, encoding: Encoding): string {
  const isOwnList = !/\.rules$/i.test(path) && !resolve(path).startsWith(shipped('rules/'));
  return readText(path, isOwnList ? encoding : ALWAYS_UTF8);
}
