/** Small rule sets and texts over a few words, so that rules overlap and tie often. */
import fc from 'fast-check';

export const LISTS = { 'list.csv': 'words,n\nx,1\nx y,2\ny . x,3\n' };

const TYPES = ['a', 'b', 'c', 'd'];

const word = fc.constantFrom(
  '"x"',
  '"y"',
  '"."',
  '"x y"',
  'exact("X")',
  'regexp(/[xy1]/)',
  'regexp(/\\d+/)',
  'regexp(/x+y?/i)',
  'regexp(/\\w*y/)',
  'any',
  'list("list.csv")',
);

const reference = (types) => fc.constantFrom(...types.flatMap((type) => [type, `type(${type})`]));

/** A pattern that may consume `types`, and look at `earlier` ones. */
function pattern(types, earlier, depth) {
  const leaf = types.length > 0 ? fc.oneof(word, reference(types)) : word;
  if (depth === 0) return leaf;
  const part = pattern(types, earlier, depth - 1);
  const seen = pattern(earlier, earlier, depth - 1);
  const guard = fc.oneof(
    fc.constantFrom('~', 'newline', '(^ | <&".")', '($ | ~)'),
    fc.tuple(fc.constantFrom('<&', '<!'), seen).map(([operator, body]) => `${operator}(^ (${body})*)`),
    fc.tuple(fc.constantFrom('&', '!', '<&', '<!'), seen).map(([operator, body]) => `${operator}(${body})`),
  );
  const optional = fc.tuple(part, fc.constantFrom('?', '*', '{0,2}')).map(([body, times]) => `(${body})${times}`);
  return fc.oneof(
    { weight: 2, arbitrary: leaf },
    { weight: 2, arbitrary: fc.tuple(part, part).map(([a, b]) => `${a} ${b}`) },
    { weight: 2, arbitrary: fc.tuple(part, part).map(([a, b]) => `(${a} | ${b})`) },
    {
      weight: 3,
      arbitrary: fc
        .tuple(part, fc.oneof(optional, guard), fc.boolean())
        .map(([a, b, swap]) => (swap ? `${b} ${a}` : `${a} ${b}`)),
    },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom('p', 'q'), part).map(([name, body]) => `${name}:(${body})`) },
    fc.tuple(part, fc.constantFrom('+', '{1,2}', '{2}')).map(([body, times]) => `(${body})${times}`),
    fc.tuple(part, part).map(([a, b]) => `and(${a}, ${b})`),
    fc.tuple(leaf, optional, optional).map(([head, a, b]) => `${head} and(${a}, ${b})`),
    seen.map((body) => `not(${body})`),
    fc.tuple(word, seen).map(([head, body]) => `and(${head}, not(${body}))`),
  );
}

function rulesFor(type, index) {
  const earlier = TYPES.slice(0, index);
  const first = fc.oneof(word, pattern(earlier, earlier, 2));
  const later = fc.oneof(
    ...(index > 0 ? [reference(earlier)] : []),
    pattern(earlier, earlier, 2),
    fc
      .tuple(pattern(TYPES.slice(0, index + 1), earlier, 1), word, fc.boolean())
      .map(([a, b, swap]) => (swap ? `${b} ${a}` : `${a} ${b}`)),
  );
  const rule = (body) =>
    fc
      .tuple(
        body,
        fc.constantFrom('', '', '', 'where length(text()) != 3'),
        fc.boolean(),
        fc.constantFrom(0, 0, 0, 1, -1),
      )
      .map(([pattern, where, valued, priority]) => {
        const fields = ['p', 'q']
          .filter((name) => new RegExp(`(?<![!&]\\(|not\\()${name}:`).test(pattern))
          .map((name) => `${name}, ${name}-text: text(${name})`);
        return `${type} <- ${pattern} ${where} ${valued ? `=> { ${fields.join(', ')} }` : ''} priority ${priority}`;
      });
  const block = fc.option(
    pattern(earlier, earlier, 1).map((body) => `block ${type} <- ${body}`),
    { freq: 2, nil: '' },
  );
  return fc.tuple(
    rule(first),
    fc.array(rule(later), { maxLength: 2 }),
    fc.oneof(block, fc.constant(''), fc.constant('')),
  );
}

export const ruleSource = fc
  .tuple(fc.subarray(['type a is b', 'type b is c', 'type a is d'], { maxLength: 2 }), ...TYPES.map(rulesFor))
  .chain((lines) => fc.shuffledSubarray(lines.flat(2), { minLength: lines.flat(2).length }))
  .map((lines) => lines.filter(Boolean).join('\n'));

export const text = fc
  .array(fc.tuple(fc.constantFrom('x', 'x', 'y', 'y', 'X', '1', '.'), fc.constantFrom(' ', ' ', ' ', '', '\n')), {
    minLength: 1,
    maxLength: 6,
  })
  .map((words) => words.flat().join(''));
