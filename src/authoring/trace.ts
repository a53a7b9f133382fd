/**
 * Compiles a rule set so that each edge of its automaton tells of one place in the source. The compiler shares a `let`
 * between its uses and merges alternative words; this keeps them apart, and matches just the same phrases.
 */
import { groupBy } from '../base/multimap.ts';
import { type Analysis, CompileFault, instantiate, isError, lower } from '../compiler/index.ts';
import { type Block, mapParts, type Pattern, type Rule, type RuleSet, type Type } from '../compiler/rule-set.ts';
import { canBeEmpty, isWordTest } from '../compiler/shapes.ts';
import type { Location } from '../compiler/source.ts';
import { declarationsOf, type Pattern as Written } from '../compiler/syntax.ts';
import { Fault } from '../fault.ts';
import type { Budget, Matcher } from '../runtime/index.ts';

/** One use of a `let`. */
export interface Use {
  readonly name: string;
}

/** A part of a rule that is not looked into: a word, a phrase or a condition. */
export interface Step {
  readonly pattern: Pattern;
  readonly rule: Rule;
  /** The alternatives, as written, that a match takes on its way here. */
  readonly alternatives: readonly Location[];
  /** Outermost first. */
  readonly uses: readonly Use[];
}

export class Trace {
  readonly matcher: Matcher;
  readonly analysis: Analysis;
  /** What the author answers for: their own files, or all if those only import rules. */
  readonly ownFiles: Analysis['files'];
  readonly ownRules: readonly Rule[];
  readonly #byType: ReadonlyMap<Type, readonly Rule[]>;
  readonly #steps = new Map<Location, Step>();
  readonly #alternatives = new Map<Rule, Set<Location>>();
  /** The syntax of each `or` and the name of each `let`, by the location that the linked pattern keeps. */
  readonly #choices = new Map<Location, readonly Written[]>();
  readonly #names = new Map<Location, string>();
  readonly #indexes: ReadonlyMap<Rule | undefined, number>;
  readonly #byEdge: readonly (Step | undefined)[];
  readonly #byGuard: readonly (readonly Step[])[];

  /** Throws a `CompileFault` if the rules have errors. */
  constructor(analysis: Analysis, budget?: Partial<Budget>) {
    const { files, ruleSet, diagnostics } = analysis;
    if (diagnostics.some(isError)) throw new CompileFault(diagnostics);
    for (const declaration of files.flatMap((file) => file.declarations)) {
      if ('pattern' in declaration) this.#noteChoices(declaration.pattern);
      if (declaration.kind === 'let') this.#names.set(declaration.pattern.at, declaration.name.text);
    }
    const rules = ruleSet.rules.map((rule) => {
      this.#alternatives.set(rule, new Set());
      return { ...rule, pattern: this.#apart(rule.pattern, { rule, alternatives: [], uses: [] }) };
    });
    const { tables, origins, guardOrigins } = lowerWithinLimits({ ...ruleSet, rules }, files[0].source.path);
    const own = files.filter((file) => file.own);

    this.analysis = analysis;
    this.#byType = groupBy(ruleSet.rules, ({ type }) => type);
    this.matcher = instantiate(tables, budget);
    this.ownFiles = own.some((file) => declarationsOf(file, 'rule').length > 0) ? own : files;
    this.ownRules = ruleSet.rules.filter(({ at }) => this.ownFiles.some(({ source }) => source === at.source));
    this.#indexes = new Map(tables.rules.map((_, index) => [this.ruleAt(index), index]));
    this.#byEdge = origins.map((at, edge) => (tables.automaton.target[edge] < 0 ? undefined : this.#steps.get(at)));
    this.#byGuard = guardOrigins.map((places) => places.flatMap((at) => this.#steps.get(at) ?? []));
  }

  /** What a rule of the tables was written as. Nothing for one that the compiler made of a block or an `and`. */
  ruleAt(index: number): Rule | undefined {
    return this.analysis.ruleSet.rules.at(this.matcher.tables.rules[index].order);
  }

  /** Those that make just this type. */
  rulesOf(type: Type): readonly Rule[] {
    return this.#byType.get(type) ?? [];
  }

  indexOf(rule: Rule): number {
    return this.#indexes.get(rule) ?? -1;
  }

  /** The compiler puts the rules that it makes of blocks straight after the written ones. */
  blockAt(index: number): Block {
    const { rules, blocks } = this.analysis.ruleSet;
    return blocks[this.matcher.tables.rules[index].order - rules.length];
  }

  /** Nothing for an edge that accepts. */
  stepAt(edge: number): Step | undefined {
    return this.#byEdge[edge];
  }

  conditionAt(guard: number, rule: Rule): Step | undefined {
    return this.#byGuard[guard].find((step) => step.rule === rule);
  }

  /** Those of a rule and its `let`s that must consume something, for only they leave a mark on a derivation. */
  alternativesOf(rule: Rule): Location[] {
    return [...(this.#alternatives.get(rule) ?? [])];
  }

  #noteChoices(written: Written): void {
    if (written.kind === 'or') this.#choices.set(written.at, written.parts);
    if ('parts' in written) for (const part of written.parts) this.#noteChoices(part);
    if ('body' in written) this.#noteChoices(written.body);
  }

  #apart(pattern: Pattern, outer: Omit<Step, 'pattern'>): Pattern {
    const name = this.#names.get(pattern.at);
    const context = name === undefined ? outer : { ...outer, uses: [...outer.uses, { name }] };
    const written = this.#choices.get(pattern.at);
    const at = { ...pattern.at };
    this.#steps.set(at, { ...context, pattern });

    if (pattern.kind === 'look' || pattern.kind === 'not' || (isWordTest(pattern) && !written)) {
      return { ...pattern, at };
    }
    if (pattern.kind === 'and') {
      return { ...pattern, at, parts: pattern.parts.with(0, this.#apart(pattern.parts[0], context)) };
    }
    if (pattern.kind !== 'or') return mapParts({ ...pattern, at }, (part) => this.#apart(part, context));
    // A sequence is never merged with its neighbours, though it has just one part.
    const parts = pattern.parts.map((part, index): Pattern => {
      const taken = written && !canBeEmpty(part) ? [written[index].at] : [];
      for (const alternative of taken) this.#alternatives.get(context.rule)?.add(alternative);
      const inner = this.#apart(part, { ...context, alternatives: [...context.alternatives, ...taken] });
      return { kind: 'sequence', parts: [inner], at };
    });
    return { ...pattern, at, parts };
  }
}

function lowerWithinLimits(ruleSet: RuleSet, file: string): ReturnType<typeof lower> {
  try {
    return lower(ruleSet);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Fault(
      'these rules have too many alternatives to follow one by one; move long runs to a list("file.csv")',
      { file },
    );
  }
}
