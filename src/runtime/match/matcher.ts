import { Fault } from '../../fault.ts';
import type { Stemmers } from '../stem/stemmer.ts';
import { type Tables, TABLES_VERSION } from '../tables.ts';
import { Engine } from './engine.ts';
import { ListIndex } from './lists.ts';
import type { Budget, MatchOptions, ParseOptions, Phrase } from './phrase.ts';

/** An engine that has learnt more than this is replaced, which keeps memory flat over any number of documents. */
const MAX_LEARNT_BYTES = 48 << 20;

export class Matcher {
  readonly tables: Tables;
  private readonly stemmers: Stemmers;
  private readonly lists: ListIndex;
  private readonly budget: Partial<Budget> | undefined;
  private engine: Engine | undefined;

  constructor(tables: Tables, stemmers: Stemmers, budget?: Partial<Budget>) {
    this.budget = budget;
    this.tables = tables;
    this.stemmers = stemmers;
    this.lists = new ListIndex(tables.lists);
  }

  /** The final phrases of a text, in order. Throws `BudgetExceeded` if the text costs too much. */
  readonly parse = (text: string, options: ParseOptions = {}): { phrases: Phrase[] } =>
    this.match(text, options, (engine) => {
      const phrases = options.all ? engine.phrases() : engine.selector.finals();
      return { phrases: engine.reader.phrases(phrases) };
    });

  /** Fills the chart, and lends it to `read`, which must not keep it or match another text meanwhile. */
  match<Result>(text: string, options: MatchOptions, read: (engine: Engine) => Result): Result {
    const engine = this.engine ?? new Engine(this.tables, this.stemmers, this.lists);
    // An engine that fails half-way is not used again.
    this.engine = undefined;
    try {
      engine.chain(text, this.budget ? { budget: this.budget, ...options } : options);
      const result = read(engine);
      if (engine.learnt < MAX_LEARNT_BYTES) this.engine = engine;
      return result;
    } catch (error) {
      // A raised depth can outgrow the call stack.
      throw error instanceof RangeError ? engine.allowance.exceeded('depth') : error;
    }
  }
}

/** Makes a matcher of compiled tables. `stemmers` must hold one for each of the tables' languages, and `budget` holds for calls that bring none. */
export function load(tables: Tables, stemmers: Stemmers = {}, budget?: Partial<Budget>): Matcher {
  if (tables.version !== TABLES_VERSION) {
    throw new Fault(
      `these rules were compiled to tables of version ${tables.version}, and this rulec reads version ${TABLES_VERSION}; compile them again`,
    );
  }
  const lacking = tables.languages.find(({ code }) => !Object.hasOwn(stemmers, code));
  if (lacking) throw new TypeError(`These tables need a stemmer for "${lacking.code}".`);
  return new Matcher(tables, stemmers, budget);
}
