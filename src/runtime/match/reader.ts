/** Reads values and phrase objects off the chart, only for the phrases that are asked about. */
import type { Rule } from '../tables.ts';
import type { Capture, Evaluator, Frame } from '../value/evaluate.ts';
import type { Binder } from './derivations.ts';
import type { Engine } from './engine.ts';
import type { Phrase, Value } from './phrase.ts';

const NO_CHILDREN: readonly Phrase[] = Object.freeze([]);

export class Reader {
  /** Indexed by the chart's `value`. */
  private values: (Value | undefined)[] = [undefined];
  private built = 0;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  clear(): void {
    if (this.values.length > 1) this.values = [undefined];
    this.built = 0;
  }

  value(phrase: number): Value | undefined {
    const { chart, roles, rules, tables, lists, headword } = this.engine;
    const type = chart.type(phrase);
    if (roles[type] === 'hidden') return type === tables.headwordType ? headword : lists.row(type, chart.rule(phrase));
    const { value } = rules[chart.rule(phrase)];
    return value === undefined ? this.text(chart.start(phrase), chart.end(phrase)) : this.computed(value, phrase);
  }

  /** The mended text between two positions. */
  text(start: number, end: number): string {
    const { tokens, vocabulary } = this.engine;
    return end === start + 1 ? vocabulary.spelling[vocabulary.word[start]] : tokens.slice(start, end);
  }

  phrases(phrases: readonly number[]): Phrase[] {
    const objects = new Array<Phrase>(phrases.length);
    for (let index = 0; index < phrases.length; index++) objects[index] = this.phrase(phrases[index]);
    return objects;
  }

  /** The phrase as users see it, with its whole tree. */
  phrase(phrase: number): Phrase {
    const { engine } = this;
    const { chart, rules, allowance } = engine;
    if (++this.built > allowance.phrases) throw allowance.exceeded('phrases');
    const { name, nests, value } = rules[chart.rule(phrase)];
    const start = chart.start(phrase);
    const end = chart.end(phrase);
    const children = nests ? this.children(phrase) : NO_CHILDREN;
    return {
      type: name,
      start: engine.startAt(start),
      end: engine.endAt(end),
      value: value === undefined ? this.text(start, end) : (this.computed(value, phrase) ?? null),
      children,
    };
  }

  evaluate(formula: Evaluator, phrase: number): Value | undefined {
    const { engine } = this;
    const { captures } = engine.rules[engine.chart.rule(phrase)];
    engine.descend(phrase);
    const frame = new PhraseFrame(engine, phrase, captures);
    if (captures.length > 0) engine.derivations.captures(phrase, frame);
    const result = formula(frame);
    engine.ascend();
    return result;
  }

  private children(phrase: number): Phrase[] {
    const { engine } = this;
    const { derivations } = engine;
    // Types cannot contain themselves, so a stack of only children is never deep.
    const only = derivations.onlyChild(phrase);
    if (only > 0) return [this.phrase(only)];
    const base = derivations.depth;
    engine.descend(phrase);
    derivations.pushChildren(phrase);
    const children = new Array<Phrase>(derivations.depth - base);
    for (let index = 0; index < children.length; index++) {
      children[index] = this.phrase(derivations.stack[base + index]);
    }
    derivations.popTo(base);
    engine.ascend();
    return children;
  }

  private computed(formula: Evaluator, phrase: number): Value | undefined {
    const { chart } = this.engine;
    return this.values[
      chart.value(phrase) || chart.setValue(phrase, this.values.push(this.evaluate(formula, phrase)) - 1)
    ];
  }
}

class PhraseFrame implements Frame, Binder {
  readonly captures: Frame['captures'];
  readonly headword: string | undefined;
  private readonly engine: Engine;
  private readonly phrase: number;

  constructor(engine: Engine, phrase: number, slots: Rule['captures']) {
    this.engine = engine;
    this.phrase = phrase;
    this.headword = engine.headword;
    this.captures = slots.map(({ many }) => (many ? [] : undefined));
  }

  bind(slot: number, start: number, end: number, phrase: number): void {
    const capture = new SpanCapture(this.engine, start, end, phrase);
    const bound = this.captures[slot];
    if (Array.isArray(bound)) bound.push(capture);
    else this.captures[slot] = capture;
  }

  text(): string {
    const { reader, chart } = this.engine;
    return reader.text(chart.start(this.phrase), chart.end(this.phrase));
  }

  spend(length: number): void {
    this.engine.allowance.spend(length);
  }
}

class SpanCapture implements Capture {
  private readonly engine: Engine;
  private readonly start: number;
  private readonly end: number;
  private readonly phrase: number;

  constructor(engine: Engine, start: number, end: number, phrase: number) {
    this.engine = engine;
    this.start = start;
    this.end = end;
    this.phrase = phrase;
  }

  text(): string {
    return this.engine.reader.text(this.start, this.end);
  }

  value(): Value | undefined {
    return this.phrase === 0 ? this.text() : this.engine.reader.value(this.phrase);
  }
}
