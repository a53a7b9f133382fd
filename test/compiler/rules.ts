/** Compiles rules that exist only in memory. */
import { relative } from 'node:path';
import { compile, compileOrThrow, instantiate } from '../../src/compiler/index.ts';
import { Fault } from '../../src/fault.ts';
import { readText } from '../../src/formats/text.ts';
import { shipped } from '../../src/shipped.ts';

const FOLDER = '/rules-in-memory';
const MAIN = `${FOLDER}/main.rules`;

function inMemory(source, files = {}) {
  function read(path) {
    if (path.startsWith(shipped('rules'))) return readText(path);
    if (!Object.hasOwn(files, relative(FOLDER, path))) throw new Fault('no such file', { file: path });
    return files[relative(FOLDER, path)];
  }
  return { source, read };
}

export const compiled = (source, files?) => compile(MAIN, inMemory(source, files));

export const matcherOf = (source, files?) => instantiate(compileOrThrow(MAIN, inMemory(source, files)).tables);

/** The final phrases in brackets: `(distance (integer 32) km)`. */
export function bracketed(source, text, options = {}, files?) {
  function show(phrases, from, to) {
    const pieces = phrases.flatMap(({ type, start, end, children }, index) => [
      text.slice(phrases[index - 1]?.end ?? from, start),
      `(${type} ${show(children, start, end)})`,
    ]);
    return pieces.join('') + text.slice(phrases.at(-1)?.end ?? from, to);
  }
  return show(matcherOf(source, files).parse(text, options).phrases, 0, text.length);
}

export const PAPER = `language pl
type integer is number
type named-city is named-object
integer           <- regexp(/[0-9]+/)
metrical-unit     <- stem("kilometr")
distance          <- subtype(number) type(metrical-unit)
city              <- or("m.", stem("miasto"))
name              <- regexp(/[[:upper:]][[:lower:]]+/)
named-city        <- type(city) type(name)
relative-position <- type(distance) "od" subtype(named-object)
test "32 kilometry od m. Zgierza" is relative-position
`;
