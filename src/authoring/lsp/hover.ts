/** What the editor shows of the word under the pointer. */
import type * as lsp from 'vscode-languageserver';
import { KindInference } from '../../compiler/kinds/infer-rules.ts';
import { can, declaredKind, notation, union } from '../../compiler/kinds/kind.ts';
import { polishForms } from '../../compiler/polish.ts';
import type { RuleSet, Type } from '../../compiler/rule-set.ts';
import { lineAndColumn, lineAt, type Location, origin, textAt } from '../../compiler/source.ts';
import { POLISH, stemmerOf } from '../../compiler/stemmers.ts';
import type { Token } from '../lexer/lexer.ts';
import { rangeOf } from './buffers.ts';
import * as glossary from './glossary.ts';
import { type Meaning, type Meanings, type Occurrence, nameOf, VARIABLE_ROLES } from './meanings.ts';

/** Rules to show as they are written, then paragraphs of plain text. */
type Description = readonly [code: string, ...prose: string[]];

const MAX_SHOWN = 3;

export function hover(occurrence: Occurrence, meanings: Meanings): lsp.Hover | undefined {
  const description = describeOccurrence(occurrence, meanings);
  return description && { contents: markdown(description), range: rangeOf(occurrence.at) };
}

/** What users wrote stays text: it cannot close the fence, or become a link or an image. */
export function markdown([code, ...prose]: Description): lsp.MarkupContent {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const paragraphs = prose.filter(Boolean).map((text) => text.replace(/[\\`*_[\]<>#~|&]/g, '\\$&'));
  return { kind: 'markdown', value: [`${fence}rules\n${code}\n${fence}`, ...paragraphs].join('\n\n') };
}

function describeOccurrence(occurrence: Occurrence, meanings: Meanings): Description | undefined {
  const { token, at } = occurrence;
  const meaning = meanings.meaningOf(occurrence);
  if (meaning) return describe(meaning, meanings.analysis.ruleSet);
  if (VARIABLE_ROLES.includes(token.role)) return describeCapture(occurrence, meanings);
  if (token.role === 'path') return describeList(at, meanings);
  return token.role === 'string' ? describeStem(at, meanings) : glossaryFor(token)?.get(token.text);
}

function glossaryFor({ role, section, first }: Token): glossary.Glossary | undefined {
  if (role === 'function') return section === 'value' ? glossary.VALUE_FUNCTIONS : glossary.PATTERN_FUNCTIONS;
  if (role !== 'keyword') return undefined;
  if (first) return glossary.DECLARATIONS;
  return section === 'value' ? glossary.VALUE_WORDS : glossary.PATTERN_WORDS;
}

export function describe(meaning: Meaning, ruleSet: RuleSet, inference = new KindInference(ruleSet)): Description {
  if (meaning.kind === 'type') return describeType(meaning.type, ruleSet, inference);
  const { at } = meaning.declaration;
  return [textAt(at), commentAbove(at), `Named at ${origin(at)}.`];
}

function describeType(type: Type, { rules, examples }: RuleSet, inference: KindInference): Description {
  const parents = type.supertypes.slice(1).map(({ name }) => name);
  const made = rules.filter((rule) => type.subtypes.includes(rule.type));
  const kind = type.fields ? declaredKind(type.fields) : union(...type.subtypes.map((each) => inference.ofType(each)));
  const texts = examples.filter((example) => example.type === type && example.claim !== 'has no');
  return [
    `type ${type.name}${parents.length > 0 ? ` is ${parents.join(', ')}` : ''}`,
    commentAbove(type.at),
    `Value: ${notation(kind)}`,
    made.length > 0 ? `Made at ${some(made.map(({ at }) => origin(at)))}.` : 'No rule makes it.',
    texts.length > 0 ? `Found in ${some(texts.map(({ text }) => `"${text}"`))}.` : '',
  ];
}

function describeCapture(occurrence: Occurrence, meanings: Meanings): Description | undefined {
  const name = nameOf(occurrence);
  const rule = meanings.ruleAround(occurrence.at);
  const isCaptured = meanings.occurrencesLike(occurrence).some(({ token }) => token.section === 'pattern');
  const variable =
    rule && isCaptured && new KindInference(meanings.analysis.ruleSet).variablesOf(rule.pattern).get(name);
  if (!variable) return undefined;
  return [`${name}: ${notation(variable.kind)}`, can(variable.kind, 'absent') ? 'It may be absent.' : ''];
}

function describeList(at: Location, meanings: Meanings): Description | undefined {
  const pattern = meanings.patternAround(at, 'list');
  if (pattern === undefined) return undefined;
  const { columns, rows } = pattern.list;
  return [textAt(pattern.at), `Columns: ${columns.join(', ')}.`, `Entries: ${some(rows.map(([key]) => `"${key}"`))}.`];
}

function describeStem(at: Location, meanings: Meanings): Description | undefined {
  const pattern = meanings.patternAround(at, 'stem');
  if (pattern === undefined) return undefined;
  const { word, language } = pattern;
  const known = language === POLISH ? polishForms(word) : [`any word with the stem "${stemmerOf(language)(word)[0]}"`];
  const declared = (meanings.analysis.ruleSet.forms.get(language) ?? []).filter(([, lemma]) => lemma === word);
  const forms = new Set([...(known.length > 0 ? known : [word]), ...declared.map(([form]) => form)]);
  return [textAt(pattern.at), `Matches ${[...forms].join(', ')}.`];
}

function some(items: readonly string[]): string {
  const rest = items.length - MAX_SHOWN;
  return items.slice(0, MAX_SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The lines of comment that stand right above a declaration. */
function commentAbove({ source, start }: Location): string {
  const lines: string[] = [];
  for (let line = lineAndColumn(source, start).line - 1; line > 0; line--) {
    const text = textAt(lineAt(source, line));
    if (!text.startsWith('#')) break;
    lines.unshift(text.replace(/^#+\s*/, ''));
  }
  return lines.join(' ');
}
