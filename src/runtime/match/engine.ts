import type { Span } from '../document.ts';
import type { Stemmers } from '../stem/stemmer.ts';
import type { Guard, PhraseType, Tables } from '../tables.ts';
import { Allowance } from './budget.ts';
import { BACKWARDS, Chart, FORWARDS } from './chart.ts';
import { Covers } from './covers.ts';
import { Derivations } from './derivations.ts';
import { Edges } from './edges.ts';
import { Guards } from './guards.ts';
import type { ListIndex } from './lists.ts';
import { MendedText, mender } from './mend.ts';
import type { MatchOptions } from './phrase.ts';
import { Reader } from './reader.ts';
import { Recognizer } from './recognizer.ts';
import { loadGuards, type LoadedRule, loadRules } from './rules.ts';
import { Tokens } from './scanner.ts';
import { seedHeadword, seedLists } from './seed.ts';
import { Selector } from './select.ts';
import { Sweep } from './sweep.ts';
import { Vocabulary } from './vocabulary.ts';
import { WordClasses } from './word-classes.ts';

const ROLES = ['plain', 'silent', 'hidden', 'inline'] as const;

/** The parts of the matcher, which reach one another through it. It holds one text at a time, and what earlier texts taught it. */
export class Engine {
  readonly tables: Tables;
  readonly rules: readonly LoadedRule[];
  /** By type. */
  readonly roles: readonly PhraseType['role'][];
  readonly lists: ListIndex;
  readonly edges: Edges;
  readonly classes: WordClasses;
  readonly vocabulary: Vocabulary;
  /** By direction: those that guards and derivations share. */
  readonly recognizers: readonly Recognizer[];
  readonly guardTable: readonly Guard[];
  readonly allowance: Allowance;
  readonly reader: Reader;
  readonly selector: Selector;
  readonly guards: Guards;
  readonly tokens = new Tokens();
  readonly chart = new Chart();
  readonly covers = new Covers(this);
  readonly derivations = new Derivations(this);
  /** Roughly the bytes that earlier texts have taught it. */
  learnt = 0;
  headword: string | undefined = undefined;
  mended = new MendedText('');
  private readonly sweeps: readonly Sweep[];
  private readonly mend: (text: string) => MendedText;

  constructor(tables: Tables, stemmers: Stemmers, lists: ListIndex) {
    this.tables = tables;
    this.allowance = new Allowance(tables);
    this.edges = new Edges(tables);
    this.rules = loadRules(tables, this.edges, stemmers);
    // Tables come from JSON, and the hot loops compare these with literals, which is quick only between interned strings.
    this.roles = tables.types.map(({ role }) => ROLES[ROLES.indexOf(role)]);
    this.lists = lists;
    this.classes = new WordClasses(tables.wordTests, stemmers);
    this.vocabulary = new Vocabulary(this);
    this.guardTable = loadGuards(tables);
    this.recognizers = [new Recognizer(this, FORWARDS), new Recognizer(this, BACKWARDS)];
    this.guards = new Guards(this);
    this.reader = new Reader(this);
    this.selector = new Selector(this);
    this.sweeps = tables.strata.map((stratum) => new Sweep(this, stratum));
    this.mend = mender(tables.mends);
  }

  /** Fills the chart with the phrases of a text. */
  chain(text: string, options: MatchOptions): void {
    const { tokens, tables } = this;
    this.mended = this.mend(text);
    this.headword = options.headword?.normalize();
    tokens.scan(this.mended.text);
    this.vocabulary.read(tokens);

    this.allowance.reset(tokens.count, options);
    this.chart.clear(tokens.count);
    this.derivations.clear();
    this.reader.clear();
    this.covers.clear();
    if (tables.lists.length > 0) seedLists(this);
    if (tables.headwordType !== undefined && this.headword) seedHeadword(this, tables.headwordType, this.headword);
    for (const sweep of this.sweeps) sweep.run();
  }

  /** Every phrase of a declared type, by start and then longest first. */
  phrases(): number[] {
    const { chart, roles } = this;
    return chart
      .all()
      .filter((phrase) => roles[chart.type(phrase)] === 'plain' || roles[chart.type(phrase)] === 'silent')
      .sort((a, b) => chart.start(a) - chart.start(b) || chart.end(b) - chart.end(a) || b - a);
  }

  /** In the text as given. */
  span(phrase: number): Span {
    return { start: this.startAt(this.chart.start(phrase)), end: this.endAt(this.chart.end(phrase)) };
  }

  /** Where what starts at a position does so in the text as given. */
  startAt(position: number): number {
    const offset = this.tokens.start(position);
    return this.mended.isEdited ? this.mended.original(offset, 'start') : offset;
  }

  endAt(position: number): number {
    const offset = this.tokens.end(position - 1);
    return this.mended.isEdited ? this.mended.original(offset, 'end') : offset;
  }

  /** Together with `ascend`, counts the depth of any work that goes down into a phrase's children. */
  descend(phrase: number): void {
    this.allowance.rule = this.chart.rule(phrase);
    if (--this.allowance.depth < 0) throw this.allowance.exceeded('depth');
  }

  ascend(): void {
    this.allowance.depth++;
  }
}
