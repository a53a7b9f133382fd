import { Fault } from '../../fault.ts';
import type { Tables } from '../tables.ts';
import type { Budget, MatchOptions } from './phrase.ts';

export const DEFAULT_BUDGET: Budget = { phrases: 1_000_000, steps: 100_000_000, depth: 1_000 };
const PHRASES_A_TOKEN = 4;
const STEPS_A_TOKEN = 200;
const BYTES_A_STEP = 2;

/** A document cost more than its budget. The matcher is fit for the next one. */
export class BudgetExceeded extends Fault {
  override readonly name = 'BudgetExceeded';
}

/** What is left of one document's budget. */
export class Allowance {
  phrases = 0;
  steps = 0;
  depth = 0;
  /** What the recognizer may still grow by. Some patterns lead it to a new state at every word, which counts as steps. */
  bytes = 0;
  /** The rule at work, which is blamed if the budget runs out. */
  rule = 0;
  private options: MatchOptions = {};
  private readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
  }

  reset(tokens: number, options: MatchOptions): void {
    const { budget } = options;
    this.options = options;
    this.phrases = (budget?.phrases ?? DEFAULT_BUDGET.phrases) + PHRASES_A_TOKEN * tokens;
    this.steps = (budget?.steps ?? DEFAULT_BUDGET.steps) + STEPS_A_TOKEN * tokens;
    this.bytes = BYTES_A_STEP * Math.max(budget?.steps ?? 0, DEFAULT_BUDGET.steps);
    this.depth = budget?.depth ?? DEFAULT_BUDGET.depth;
  }

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw this.exceeded('steps');
  }

  exceeded(part: keyof Budget): BudgetExceeded {
    const { type, origin } = this.tables.rules[this.rule];
    const { id, budget } = this.options;
    const excess = { phrases: 'makes too many phrases', steps: 'takes too many steps', depth: 'nests too deeply' }[
      part
    ];
    return new BudgetExceeded(
      `the rule for ${this.tables.types[type].name} (${origin}) ${excess} in ` +
        `${id === undefined ? 'this text' : `document "${id}"`}; bound its repetition or recursion, ` +
        `or raise the budget's "${part}" above ${budget?.[part] ?? DEFAULT_BUDGET[part]}`,
    );
  }
}
