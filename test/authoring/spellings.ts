/** Generates `.rules` files that use all of the syntax, with any spaces, line breaks and comments between tokens. */
import fc from 'fast-check';
import { parseFile } from '../../src/compiler/parse/parse-file.ts';

type Text = fc.Arbitrary<string>;

/** In a template, `·` is a gap that may be empty and a space is one that may not. */
const spell = (fixed: TemplateStringsArray, ...parts: Text[]): Text =>
  fc.tuple(...parts).map((texts) => String.raw({ raw: fixed }, ...texts));
const oneOf = (texts: string): Text => fc.constantFrom(...texts.split(' '));
const maybe = (text: Text): Text => fc.oneof(fc.constant(''), text);
const some = (text: Text, between: string, minLength = 1): Text =>
  fc.array(text, { minLength, maxLength: 2 }).map((texts) => texts.join(between));
const nested = (leaf: Text, ...others: Text[]): Text =>
  fc.oneof({ maxDepth: 2, depthIdentifier: 'rules' }, { arbitrary: leaf, weight: 2 * others.length }, ...others);

const name = oneOf('a x2 wieś text number subtype typed e5 a-name-that-is-long-enough-to-fill-a-line مدينة');
const label = fc.oneof(name, oneOf('type is mend for not where'));
const string = oneOf(String.raw`"" "m." "#" "(" "\"" "\\" "/" "\u0141" "a-text-that-is-long-enough-to-fill-a-line"`);
const regexp = oneOf(String.raw`/a/ /\d+/i /#/ /"/ /[/(]/ /\// /[[:upper:]/]/ /\)/ //`);
const number = oneOf('0 12 1.5 2e-3');

const { pattern, value, kinds, fields } = fc.letrec<Record<string, string>>((tie) => ({
  pattern: spell`${maybe(spell`|·`)}${some(some(tie('step'), ' '), '·|·')}`,
  step: spell`${maybe(spell`${oneOf('& ! <& <!')}·`)}${maybe(spell`${name}:·`)}${tie('primary')}${maybe(
    oneOf('·? ·* ·+ ·{·2·} ·{2·,} ·{·2,·4}'),
  )}`,
  primary: nested(
    fc.oneof(
      name,
      string,
      oneOf('any headword newline ^ $ ~'),
      spell`${oneOf('exact stem list')}(·${string}·)`,
      spell`${oneOf('type subtype')}(·${name}·)`,
      spell`regexp(${regexp}·)`,
      spell`fuzzy(·${string}·,·1·)`,
    ),
    spell`${maybe(fc.constant('not'))}(·${tie('pattern')}·)`,
    spell`${oneOf('or and')}(·${some(tie('pattern'), '·,·')}${maybe(spell`·,`)}·)`,
  ),
  value: fc.oneof(
    { maxDepth: 1 },
    spell`${maybe(spell`not `)}${tie('sum')}${maybe(spell` ${oneOf('== != <= >= < >')}·${tie('sum')}`)}`,
    spell`${tie('sum')} ${oneOf('and or')} ${tie('value')}`,
    spell`if ${tie('sum')} then ${tie('sum')}${maybe(spell` else ${tie('value')}`)}`,
  ),
  sum: spell`${tie('access')}${maybe(spell` ${oneOf('+ - * / % ??')}·${tie('access')}`)}`,
  access: spell`${maybe(spell`-·`)}${tie('term')}${maybe(fc.oneof(spell`.${label}`, spell`[·${number}·]`))}`,
  term: nested(
    fc.oneof(name, string, number, oneOf('true false headword []')),
    spell`(·${tie('value')}·)`,
    spell`[·for ${name} in ${tie('value')}·:·${tie('value')}·]`,
    spell`[·${some(spell`${maybe(spell`...·`)}${tie('value')}`, '·,·')}${maybe(spell`·,`)}·]`,
    spell`{·${some(fc.oneof(name, spell`...·${name}`, spell`${label}·:·${tie('value')}`), '·,·', 0)}·}`,
    spell`${name}(·${some(tie('value'), '·,·')}${maybe(spell`,${regexp}`)}·)`,
  ),
  fields: spell`{·${some(spell`${label}${maybe(spell`?`)}·:·${tie('kinds')}`, '·,·')}${maybe(spell`·,`)}·}`,
  kinds: some(nested(oneOf('text number boolean'), spell`[·${tie('kinds')}·]`, tie('fields')), '·|·'),
}));

const declaration = fc.oneof(
  spell`${name} <-·${pattern}${maybe(spell` where ${value}`)}${maybe(spell`·=>·${value}`)}${maybe(spell` priority ${oneOf('1 -2')}`)}`,
  spell`${name}·<-·${name}·=>·${value}`,
  spell`type ${name}${maybe(spell` is ${some(name, '·,·')}`)}${maybe(spell`·${fields}`)}`,
  spell`type ${name}·{·a:·${kinds}·}`,
  spell`let ${name}·=·${pattern}`,
  spell`block ${name}·<-·${pattern}`,
  spell`test·${string}·${oneOf('is has')} ${name}${maybe(spell` ${value}`)}${maybe(spell` with headword·${string}`)}`,
  fc.oneof(
    spell`test ${string} has no ${name}`,
    spell`import·${string}`,
    spell`language ${label}`,
    spell`forms·${string}·=·${some(string, '·')}`,
    spell`mend${regexp}·=·${string}`,
  ),
);

const GAPS = [' ', '  ', '\t', '\u00a0', '\n ', '\r\n\t', '\n\n  ', ' # a "(remark\n  ', '\n# a note\n '];
const ENDS = ['\n', '\n', '\n\n\n', '\r\n', ' # a remark\n', '\n# a note\n', '\n  # a note\n\n'];

const choices = (common: string, rare: string[]) =>
  fc.array(fc.oneof({ arbitrary: fc.constant(common), weight: 5 }, fc.constantFrom(...rare)), { size: 'medium' });

export const spelling: Text = fc
  .tuple(fc.array(fc.tuple(declaration, fc.constantFrom(...ENDS)), { maxLength: 4 }), choices('', GAPS))
  .map(([declarations, gaps]) => {
    let used = 0;
    const fill = (mark: string) => gaps[used++ % gaps.length] || (mark === ' ' ? ' ' : '');
    return declarations.map(([template, end]) => template.replace(/[· ]/g, fill) + end).join('');
  });

/** A spelling with a few characters cut out or typed in. */
export const halfTyped: Text = fc
  .tuple(
    spelling,
    fc.nat(),
    fc.nat(6),
    fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), oneOf('" / ( [ { } \n #')),
  )
  .map(
    ([text, at, cut, typed]) =>
      text.slice(0, at % (text.length + 1)) + typed + text.slice((at % (text.length + 1)) + cut),
  );

export const sourceOf = (text: string) => ({ path: '/test.rules', name: 'test.rules', text });

export const declarationsIn = (text: string) => parseFile(sourceOf(text), () => {}).declarations;
