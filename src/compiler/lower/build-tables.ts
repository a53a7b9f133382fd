/** Writes a rule set, with its blocks and conjunctions extracted, as the tables that the matcher loads. */
import * as tables from '../../runtime/tables.ts';
import { translateRegexp } from '../regexp.ts';
import { type List, partsOf, type Pattern, type RuleSet } from '../rule-set.ts';
import { capturesOf } from '../shapes.ts';
import { type Location, origin } from '../source.ts';
import { lowerExpression } from './lower-expression.ts';
import { type Maker, PatternLowering } from './lower-patterns.ts';
import { type Scheduled, scheduleRules } from './schedule-rules.ts';

export interface Lowered {
  readonly tables: tables.Tables;
  /** By edge of the automaton: where its step stands in the source. */
  readonly origins: readonly Location[];
  /** By guard: each place in the source that asks for it. */
  readonly guardOrigins: readonly (readonly Location[])[];
}

export function buildTables(ruleSet: RuleSet): Lowered {
  const lowering = new PatternLowering();
  const { types } = lowering;
  for (const type of ruleSet.types) types.indexOf(type);
  const schedule = scheduleRules(ruleSet);
  const rules = schedule.map((scheduled, index) => lowerRule(scheduled, index, lowering));
  const strata: number[][] = [];
  schedule.forEach(({ stratum }, index) => (strata[stratum] ??= []).push(index));
  const wordTests = lowering.wordTests.pool.entries;
  const languages = new Set([...wordTests, ...rules].flatMap((user) => ('language' in user && user.language) || []));

  return {
    origins: lowering.builder.origins,
    guardOrigins: lowering.guardOrigins,
    tables: {
      version: tables.TABLES_VERSION,
      mends: ruleSet.mends.map(({ regexp, replacement }) => ({
        ...translateRegexp(regexp),
        replacement: replacement.text,
      })),
      wordTests,
      types: types.entries.map((maker) => lowerType(maker, ruleSet, lowering)),
      typeSets: lowering.typeSets.entries,
      lists: types.entries
        .filter(isList)
        .map((list) => ({ type: types.indexOf(list), entries: list.entries, columns: list.columns, rows: list.rows })),
      headwordType: types.entries.includes('headword') ? types.indexOf('headword') : undefined,
      rules,
      strata: strata.filter(Boolean),
      guards: lowering.guards.entries,
      automaton: lowering.builder.finish(),
      languages: [...languages].map((code) => ({ code, forms: ruleSet.forms.get(code) ?? [] })),
    },
  };
}

const isList = (maker: Maker): maker is List => maker !== 'headword' && 'rows' in maker;

function lowerRule({ rule, order }: Scheduled, index: number, lowering: PatternLowering): tables.Rule {
  const { type, pattern, priority, where, value, language } = rule;
  const owner = rule.owner ?? rule;
  const counts = owner.where || owner.value ? [...capturesOf(owner.pattern)] : [];
  const setting = { names: counts.map(([name]) => name) };
  const [first, ...conjuncts] = type.role === 'inline' ? partsOf(pattern) : [pattern];
  return {
    type: lowering.types.indexOf(type),
    origin: origin(owner.at),
    order,
    priority,
    state: lowering.state(first, setting, index),
    conjuncts: conjuncts.map((conjunct) => lowering.state(conjunct, setting)),
    nests: consumesPhrases(first),
    captures: counts.map(([name, { max }]) => ({ name, many: max > 1 })),
    where: where && lowerExpression(where),
    value: value && lowerExpression(value),
    language,
  };
}

function consumesPhrases(pattern: Pattern): boolean {
  if (pattern.kind === 'look' || pattern.kind === 'not') return false;
  return pattern.kind === 'phrase' || partsOf(pattern).some(consumesPhrases);
}

function lowerType(maker: Maker, { blocks }: RuleSet, { types }: PatternLowering): tables.PhraseType {
  if (maker === 'headword') return { name: maker, role: 'hidden', blockers: [] };
  if (isList(maker)) return { name: maker.source.name, role: 'hidden', blockers: [] };
  const { name, role, clue, fields = [], supertypes } = maker;
  const blockers = blocks.flatMap(({ type, pattern }) =>
    supertypes.includes(type) && pattern.kind === 'phrase' ? pattern.types : [],
  );
  return {
    name,
    role: role ?? (clue === 'scope' ? 'silent' : 'plain'),
    blockers: blockers.map((blocker) => types.indexOf(blocker)),
    clue: clue && { type: clue, required: fields.filter(({ optional }) => !optional).map((field) => field.name.text) },
  };
}
