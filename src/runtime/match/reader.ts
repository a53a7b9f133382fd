/** Reads values and phrase objects off the chart, only for the phrases that are asked about. */
import { lemmatizer, type Stemmers } from '../stem/stemmer.ts';
import type { Rule } from '../tables.ts';
import { type Capture, evaluator, type Evaluator, type Frame } from '../value/evaluate.ts';
import { isTrue } from '../value/operators.ts';
import { NONE } from './chart.ts';
import type { Binder } from './derivations.ts';
import type { Engine } from './engine.ts';
import type { Phrase, Value } from './phrase.ts';

export class Reader {
  /** Indexed by the chart's `value` column. */
  private values: (Value | undefined)[] = [undefined];
  private built = 0;
  /** By rule. */
  private readonly formulas: readonly { where: Evaluator | undefined; value: Evaluator | undefined }[];
  private readonly engine: Engine;

  constructor(engine: Engine, stemmers: Stemmers) {
    const { rules, languages } = engine.tables;
    const lemmatizers = new Map(languages.map((language) => [language.code, lemmatizer(language, stemmers)]));
    this.engine = engine;
    this.formulas = rules.map(({ captures, where, value, language }) => {
      const scope = { names: captures, lemma: lemmatizers.get(language ?? '') ?? String };
      return { where: where && evaluator(where, scope), value: value && evaluator(value, scope) };
    });
  }

  clear(): void {
    if (this.values.length > 1) this.values = [undefined];
    this.built = 0;
  }

  /** Whether a drafted phrase fits its rule's other patterns, and passes its `where`. */
  meetsConditions(phrase: number): boolean {
    const { chart, tables, derivations } = this.engine;
    const rule = chart.rule[phrase];
    const { conjuncts } = tables.rules[rule];
    for (let index = 0; index < conjuncts.length; index++) {
      if (!derivations.fits(conjuncts[index], chart.start[phrase], chart.end[phrase])) return false;
    }
    const { where } = this.formulas[rule];
    return where === undefined || isTrue(this.evaluate(where, phrase));
  }

  value(phrase: number): Value | undefined {
    const { chart, tables, tokens, lists, headword } = this.engine;
    const type = chart.type[phrase];
    if (tables.types[type].role === 'hidden')
      return type === tables.headwordType ? headword : lists.row(type, chart.rule[phrase]);
    const { value } = this.formulas[chart.rule[phrase]];
    if (value === undefined) return tokens.slice(chart.start[phrase], chart.end[phrase]);
    if (chart.value[phrase] === 0) {
      const result = this.evaluate(value, phrase);
      chart.value[phrase] = this.values.push(result) - 1;
    }
    return this.values[chart.value[phrase]];
  }

  /** The phrase as users see it, with its whole tree. */
  phrase(phrase: number): Phrase {
    const { engine } = this;
    const { chart, tables, derivations, allowance } = engine;
    engine.descend(phrase);
    if (++this.built > allowance.phrases) throw allowance.exceeded('phrases');
    const nests = tables.rules[chart.rule[phrase]].nests;
    const children = nests ? derivations.children(phrase).map((child) => this.phrase(child)) : [];
    engine.ascend();
    return {
      type: tables.types[chart.type[phrase]].name,
      start: engine.startOffset(phrase),
      end: engine.endOffset(phrase),
      value: this.value(phrase) ?? null,
      children,
    };
  }

  private evaluate(formula: Evaluator, phrase: number): Value | undefined {
    const { engine } = this;
    const { captures } = engine.tables.rules[engine.chart.rule[phrase]];
    engine.descend(phrase);
    const frame = new PhraseFrame(engine, phrase, captures);
    if (captures.length > 0) engine.derivations.captures(phrase, frame);
    const result = formula(frame);
    engine.ascend();
    return result;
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
    const { tokens, chart } = this.engine;
    return tokens.slice(chart.start[this.phrase], chart.end[this.phrase]);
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
    return this.engine.tokens.slice(this.start, this.end);
  }

  value(): Value | undefined {
    return this.phrase === NONE ? this.text() : this.engine.reader.value(this.phrase);
  }
}
