/**
 * Finds how the words that fit a regexp must start or end, so that the matcher tries it on few words, and never
 * compiles most regexps at all.
 *
 *     /wsi|wsią|miast\p{L}+/     starts with "WSI ", "WSIĄ" or "MIAS"
 */
import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { AFFIX_LENGTH, affixKey, WORD_EDGE } from '../../runtime/match/affix-index.ts';
import type { Affixes } from '../../runtime/tables.ts';

/** Texts, one of which starts every match. Those in `whole` may be all of it, and so can be extended. */
interface Starts {
  readonly whole: readonly string[];
  readonly cut: readonly string[];
}

const NOTHING: Starts = { whole: [''], cut: [] };
const ANYTHING: Starts = { whole: [], cut: [''] };
const MAX_CLASS = 12;
const MAX_AFFIXES = 256;

const parser = new RegExpParser();

/** Nothing if a word that fits may have anything at both ends. */
export function affixesOf(source: string): Affixes | undefined {
  const pattern = parser.parsePattern(source, 0, source.length, { unicode: true });
  const [starts, ends] = [false, true].map((backwards) => {
    const { whole, cut } = followedBy(startsOf(pattern, backwards), { whole: [], cut: [WORD_EDGE] });
    const texts = [...new Set([...whole, ...cut])].map((text) => (backwards ? reversed(text) : text));
    return { texts, shortest: Math.min(...texts.map(({ length }) => length)) };
  });
  if (starts.shortest === 0 && ends.shortest === 0) return undefined;
  return starts.shortest >= ends.shortest ? { side: 'start', texts: starts.texts } : { side: 'end', texts: ends.texts };
}

function startsOf(node: AST.Pattern | AST.Element | AST.CharacterClassElement, backwards: boolean): Starts {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return either(
        node.alternatives.map(({ elements }) =>
          (backwards ? elements.toReversed() : elements).reduce(
            (head, element) => (head.whole.length === 0 ? head : followedBy(head, startsOf(element, backwards))),
            NOTHING,
          ),
        ),
      );
    case 'Quantifier': {
      const once = startsOf(node.element, backwards);
      const repeated = node.max > 1 ? followedBy(once, ANYTHING) : once;
      return node.min === 0 ? either([NOTHING, repeated]) : repeated;
    }
    case 'Assertion':
      return NOTHING;
    case 'Character':
      return characters(node.value, node.value, backwards);
    case 'CharacterClassRange':
      return characters(node.min.value, node.max.value, backwards);
    case 'CharacterSet':
      return node.kind === 'digit' && !node.negate ? characters(0x30, 0x39, backwards) : ANYTHING;
    case 'CharacterClass':
      return node.negate ? ANYTHING : either(node.elements.map((element) => startsOf(element, backwards)));
    default:
      return ANYTHING;
  }
}

function characters(first: number, last: number, backwards: boolean): Starts {
  if (last - first >= MAX_CLASS) return ANYTHING;
  const keys = Array.from({ length: last - first + 1 }, (_, offset) => affixKey(String.fromCodePoint(first + offset)));
  return { whole: backwards ? keys.map(reversed) : keys, cut: [] };
}

function either(options: readonly Starts[]): Starts {
  const merged = (part: keyof Starts): string[] => [...new Set(options.flatMap((option) => option[part]))];
  return { whole: merged('whole'), cut: merged('cut') };
}

function followedBy(head: Starts, tail: Starts): Starts {
  const choices = tail.whole.length + tail.cut.length;
  if (choices > 1 && head.whole.length * choices > MAX_AFFIXES) return followedBy(head, ANYTHING);
  const [whole, cut] = [[] as string[], [...head.cut]];
  for (const start of head.whole) {
    for (const text of tail.whole.map((rest) => start + rest)) (text.length < AFFIX_LENGTH ? whole : cut).push(text);
    for (const rest of tail.cut) cut.push(start + rest);
  }
  return { whole, cut: cut.map((text) => text.slice(0, AFFIX_LENGTH)) };
}

const reversed = (text: string): string => text.split('').reverse().join('');
