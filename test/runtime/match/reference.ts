/**
 * The meaning of a rule set, written to be obviously right and not fast. It lists every derivation of every span, and
 * makes the whole chart again from the last one until nothing changes. It shares only the parser, the linker and the
 * expression evaluator with the real matcher.
 */
import { lowerExpression } from '../../../src/compiler/lower/lower-expression.ts';
import { translateRegexp } from '../../../src/compiler/regexp.ts';
import { capturesOf } from '../../../src/compiler/shapes.ts';
import { evaluator } from '../../../src/runtime/value/evaluate.ts';

/** Compares lists item by item; negative if `a` comes first. */
const lexicographic = (a, b) => a.map((item, index) => item - (b[index] ?? item)).find((difference) => difference) ?? 0;
const best = (items, ...ranks) =>
  items.toSorted((a, b) => ranks.map((rank) => lexicographic(rank(a), rank(b))).find(Boolean) ?? 0)[0];
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export function reference({ rules, blocks, types }, text, all = false) {
  const tokens = [...text.matchAll(/\p{L}[\p{L}\p{M}]*|\p{Nd}+|\S/gu)].map((match) => ({
    word: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
  const textOf = (from, to) => text.slice(tokens[from].start, tokens[to - 1].end);
  const gap = (at) => text.slice(tokens[at - 1]?.end ?? 0, tokens[at]?.start ?? text.length);
  let chart = [];

  /** A derivation: where it ends, the length of each step, its children and its captures. */
  const nothing = (at) => ({ to: at, lengths: [], children: [], captures: [] });
  const step = (from, to, more = {}) => ({ ...nothing(to), lengths: [to - from], ...more });
  const then = (a, b) => ({
    to: b.to,
    lengths: [...a.lengths, ...b.lengths],
    children: [...a.children, ...b.children],
    captures: [...a.captures, ...b.captures],
  });
  const winner = (derivations) => best(derivations, ({ lengths }) => lengths.map((length) => -length));
  const exactly = (pattern, from, to) => winner(derive(pattern, from).filter((derivation) => derivation.to === to));

  /** Every derivation from a position, left alternatives and longer repetitions first. */
  function derive(pattern, from) {
    const word = tokens[from]?.word;
    const ifWord = (fits) => (word !== undefined && fits(word) ? [step(from, from + 1)] : []);
    const spells = (words, exact) =>
      words.every(
        (each, index) => each === (exact ? tokens[from + index]?.word : tokens[from + index]?.word.toLowerCase()),
      );
    switch (pattern.kind) {
      case 'any':
        return ifWord(() => true);
      case 'regexp': {
        const { source, flags } = translateRegexp(pattern.regexp);
        return ifWord((word) => new RegExp(`^(?:${source})$`, flags).test(word));
      }
      case 'not':
        return ifWord(() => !exactly(pattern.body, from, from + 1));
      case 'literal':
        if (!spells(pattern.words, pattern.exact)) return [];
        return [{ ...nothing(from + pattern.words.length), lengths: pattern.words.map(() => 1) }];
      case 'list':
        return pattern.list.entries.flatMap((entry, index) => {
          const row = Object.fromEntries(
            pattern.list.columns.map((name, column) => [name, pattern.list.rows[index][column]]),
          );
          return spells(entry.split(' '), false)
            ? [step(from, from + entry.split(' ').length, { valued: { value: row } })]
            : [];
        });
      case 'phrase':
        return chart
          .filter((phrase) => phrase.from === from && pattern.types.includes(phrase.rule.type))
          .sort((a, b) => b.rule.priority - a.rule.priority || rules.indexOf(a.rule) - rules.indexOf(b.rule))
          .map((phrase) => step(from, phrase.to, { children: [phrase], valued: phrase }));
      case 'anchor': {
        const holds = {
          start: from === 0,
          end: from === tokens.length,
          glued: gap(from) === '',
          newline: gap(from).includes('\n'),
        };
        return holds[pattern.anchor] ? [nothing(from)] : [];
      }
      case 'or':
        return pattern.parts.flatMap((part) => derive(part, from));
      case 'sequence':
        return pattern.parts.reduce(
          (heads, part) => heads.flatMap((head) => derive(part, head.to).map((tail) => then(head, tail))),
          [nothing(from)],
        );
      case 'and':
        return range(from, tokens.length)
          .reverse()
          .flatMap((to) => {
            const parts = pattern.parts.map((part) => exactly(part, from, to));
            if (parts.includes(undefined)) return [];
            return [
              {
                ...(to === from ? nothing(to) : step(from, to)),
                children: parts[0].children,
                captures: parts.flatMap(({ captures }) => captures),
              },
            ];
          });
      case 'repeat': {
        const { body, min, max } = pattern;
        const rounds = max === 0 ? [] : derive(body, from).filter(({ to }) => min > 0 || max < Infinity || to > from);
        const rest = { ...pattern, min: Math.max(0, min - 1), max: max - 1 };
        return [
          ...rounds.flatMap((head) => derive(rest, head.to).map((tail) => then(head, tail))),
          ...(min === 0 ? [nothing(from)] : []),
        ];
      }
      case 'capture':
        return derive(pattern.body, from).map((derivation) => {
          if (derivation.to === from) return derivation;
          const text = textOf(from, derivation.to);
          const capture = {
            name: pattern.name.text,
            text: () => text,
            value: () => (derivation.valued ? derivation.valued.value : text),
          };
          return { ...derivation, captures: [...derivation.captures, capture] };
        });
      case 'look': {
        const spans = pattern.behind
          ? range(0, from).map((start) => [start, from])
          : range(from, tokens.length)
              .map((to) => [from, to])
              .reverse();
        const longest = spans.map(([start, to]) => exactly(pattern.body, start, to)).find(Boolean);
        if (pattern.negated) return longest ? [] : [nothing(from)];
        return longest ? [{ ...nothing(from), captures: longest.captures }] : [];
      }
    }
    throw new Error(`The reference has no ${pattern.kind}.`);
  }

  function apply(rule, from, to) {
    const derivation = exactly(rule.pattern, from, to);
    if (!derivation) return [];
    const names = [...capturesOf(rule.pattern)].map(([name, { max }]) => ({ name, many: max > 1 }));
    const captures = names.map(({ name, many }) => {
      const all = derivation.captures.filter((capture) => capture.name === name);
      return many ? all : all[0];
    });
    const evaluate = (expression) =>
      evaluator(lowerExpression(expression), { names, lemma: String })({
        captures,
        text: () => textOf(from, to),
        spend() {},
      });
    if (rule.where && evaluate(rule.where) !== true) return [];
    return [
      { rule, from, to, children: derivation.children, value: rule.value ? evaluate(rule.value) : textOf(from, to) },
    ];
  }

  const isBlocked = (type, from, to) =>
    blocks.some(
      (block) =>
        type.supertypes.includes(block.type) &&
        range(0, from).some((start) => derive(block.pattern, start).some((match) => match.to >= to)),
    );

  const shown = ({ rule, from, to, value, children }) => ({
    type: rule.type.name,
    start: tokens[from].start,
    end: tokens[to - 1].end,
    value: value ?? null,
    children: children.map(shown),
  });

  const spans = range(0, tokens.length).flatMap((from) => range(from + 1, tokens.length).map((to) => [from, to]));
  for (let last = ''; last !== JSON.stringify(chart.map(shown));) {
    last = JSON.stringify(chart.map(shown));
    chart = spans.flatMap(([from, to]) =>
      types.flatMap((type) => {
        const phrases = rules.filter((rule) => rule.type === type).flatMap((rule) => apply(rule, from, to));
        return phrases.length === 0 || isBlocked(type, from, to) ? [] : [best(phrases, ({ rule }) => [-rule.priority])];
      }),
    );
  }
  if (all) return chart.map(shown);

  const priority = (phrase) => Math.max(phrase.rule.priority, ...phrase.children.map(priority));
  const height = (phrase) =>
    1 + Math.max(0, ...phrase.children.filter(({ from, to }) => from === phrase.from && to === phrase.to).map(height));
  const finals = [];
  for (let left = chart; left.length > 0;) {
    const taken = best(left, (phrase) => [
      -priority(phrase),
      phrase.from - phrase.to,
      phrase.from,
      -height(phrase),
      rules.indexOf(phrase.rule),
    ]);
    finals.push(taken);
    left = left.filter(({ from, to }) => to <= taken.from || from >= taken.to);
  }
  return finals.sort((a, b) => a.from - b.from).map(shown);
}
