/** Types a letter at the cursor, asks the lexer what part that word plays, and offers all that could play it. */
import { dirname, resolve } from 'node:path';
import * as lsp from 'vscode-languageserver';
import { analyze } from '../../compiler/index.ts';
import { KindInference } from '../../compiler/kinds/infer-rules.ts';
import type { Source } from '../../compiler/source.ts';
import { LANGUAGES } from '../../compiler/stemmers.ts';
import { declarationsOf } from '../../compiler/syntax.ts';
import { isRulesFile } from '../../packs/find.ts';
import { shipped } from '../../shipped.ts';
import { closes, lex, opens, type Token } from '../lexer/lexer.ts';
import { type Buffers, rangeOf } from './buffers.ts';
import { entryOf, visibleIn } from './entries.ts';
import * as glossary from './glossary.ts';
import { describe, markdown } from './hover.ts';
import { Meanings } from './meanings.ts';

const Kind = lsp.CompletionItemKind;

/** A letter that ends no keyword, and hardly any name. */
const STAND_IN = 'ʬ';

interface Spot {
  readonly source: Source;
  readonly buffers: Buffers;
  /** The word at the cursor, with the stand-in as its last letter. */
  readonly word: Token;
  /** The tokens of its declaration before it. */
  readonly before: readonly Token[];
}

export function complete(source: Source, offset: number, buffers: Buffers): lsp.CompletionItem[] {
  const tokens = lex(source.text.slice(0, offset) + STAND_IN);
  const word = tokens[tokens.length - 1];
  const declaration = tokens.slice(
    tokens.findLastIndex(({ first }) => first),
    -1,
  );
  const spot = { source, buffers, word, before: declaration.filter(({ role }) => role !== 'comment') };
  // A quote or a slash asks for completion, but only a path wants it.
  if (word.role !== 'path' && /["/]/.test(source.text.charAt(offset - 1))) return [];
  // A path is completed a folder at a time.
  const start = word.role === 'path' ? word.start + Math.max(word.text.lastIndexOf('/'), 0) + 1 : word.start;
  const range = rangeOf({ source, start, end: offset });
  return offersAt(spot).map((item, order) => ({
    ...item,
    sortText: String(order).padStart(6, '0'),
    textEdit: { range, newText: item.label },
  }));
}

function offersAt(spot: Spot): lsp.CompletionItem[] {
  const { word, before } = spot;
  const [first, last] = [before.at(0), before.at(-1)];
  switch (word.role) {
    case 'definition':
      if (word.first) return [...glossed(glossary.DECLARATIONS, Kind.Keyword), ...names(spot, true)];
      return last?.text === 'type' ? names(spot, true) : [];
    case 'type':
      if (first?.text === 'test' && last?.role === 'string') return glossed(glossary.CLAIMS, Kind.Keyword);
      if (first?.text === 'type' && last?.role === 'definition') return plain(['is'], Kind.Keyword);
      return ['is', 'has', 'no', 'block', ',', '('].includes(last?.text ?? '') ? names(spot, true) : [];
    case 'reference':
      return [
        ...names(spot, false),
        ...glossed(glossary.PATTERN_FUNCTIONS, Kind.Function),
        ...glossed(glossary.PATTERN_WORDS, Kind.Keyword),
      ];
    case 'field':
      return word.section === 'value' ? plain(choicesAt(spot, 'wrong-field'), Kind.Field) : [];
    case 'shorthand': {
      const given = before.filter(({ within, role }) => within === word.within && role !== 'variable');
      const fields = choicesAt(spot, 'wrong-field').filter((field) => !given.some(({ text }) => text === field));
      return plain(fields, Kind.Field);
    }
    case 'variable':
      return [
        ...plain(choicesAt(spot, 'unknown-capture'), Kind.Variable),
        ...glossed(glossary.VALUE_FUNCTIONS, Kind.Function),
        ...glossed(glossary.VALUE_WORDS, Kind.Keyword),
      ];
    case 'kind':
      return plain(['text', 'number', 'boolean'], Kind.Keyword);
    case 'language':
      return plain(LANGUAGES, Kind.EnumMember);
    case 'path':
      return paths(spot);
    default:
      return [];
  }
}

function plain(labels: readonly string[], kind: lsp.CompletionItemKind): lsp.CompletionItem[] {
  return labels.map((label) => ({ label, kind }));
}

function glossed(words: glossary.Glossary, kind: lsp.CompletionItemKind): lsp.CompletionItem[] {
  return [...words].map(([label, gloss]) => ({ label, kind, documentation: markdown(gloss) }));
}

function names({ source, buffers }: Spot, onlyTypes: boolean): lsp.CompletionItem[] {
  const meanings = Meanings.around(source.path, buffers);
  const { files, ruleSet } = meanings.analysis;
  const inference = new KindInference(ruleSet);
  const lets = onlyTypes ? [] : files.flatMap((file) => declarationsOf(file, 'let'));
  const labels = new Set([...ruleSet.types.map(({ name }) => name), ...lets.map(({ name }) => name.text)]);
  return [...labels].sort().flatMap((label) => {
    const meaning = meanings.resolve(label, { source, start: 0, end: 0 }, onlyTypes);
    if (meaning === undefined) return [];
    const kind = meaning.kind === 'let' ? Kind.Constant : Kind.Class;
    return { label, kind, documentation: markdown(describe(meaning, ruleSet, inference)) };
  });
}

/** The compiler, shown the declaration finished at the stand-in, says what it would have accepted there. */
function choicesAt({ source, buffers, word, before }: Spot, code: string): readonly string[] {
  const next = lex(source.text).find(({ first, start }) => first && start > word.start);
  const rest = next ? source.text.slice(next.start) : '';
  const text = `${source.text.slice(0, word.start)}${STAND_IN}${endingOf(before)}\n${rest}`;
  const read = (path: string): string => (path === source.path ? text : buffers.read(path));
  const found = analyze(entryOf(source.path, buffers), { read }).diagnostics.find(
    (fault) => fault.code === code && fault.at.source.path === source.path && fault.at.start === word.start,
  );
  return found?.choices ?? [];
}

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** What closes all that these tokens leave open. */
function endingOf(tokens: readonly Token[]): string {
  const owed: string[] = [];
  for (const token of tokens) {
    const keyword = token.role === 'keyword' && token.text;
    if (opens(token)) owed.push(CLOSERS[token.text]);
    else if (keyword === 'if') owed.push(' then 0');
    else if (keyword === 'for') owed.push(': 0');
    else if (closes(token) || keyword === 'then' || (token.text === ':' && token.within?.text === '[')) owed.pop();
  }
  return owed.reverse().join('');
}

function paths({ source, word, before }: Spot): lsp.CompletionItem[] {
  const isImport = before[0].text === 'import';
  const typed = word.text.slice('"'.length).replace(/[^/]*$/, '');
  const entries = visibleIn(resolve(dirname(source.path), typed));
  const wanted = (name: string): boolean => (isImport ? isRulesFile(name) : /\.[ct]sv$/i.test(name));
  const files = entries.filter(
    ({ name }) => wanted(name) && resolve(dirname(source.path), typed, name) !== source.path,
  );
  const packs = isImport && typed === '' ? visibleIn(shipped('rules')) : [];
  return [
    ...plain(
      files.map(({ name }) => name),
      Kind.File,
    ),
    ...plain(
      entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${name}/`),
      Kind.Folder,
    ),
    ...plain(
      packs.map(({ name }) => `rulec:${name.replace(/\.rules$/, '')}`),
      Kind.Module,
    ),
  ];
}
