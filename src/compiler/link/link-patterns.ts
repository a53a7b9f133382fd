/** Resolves the names in patterns, expands each `let`, and reads each list. */
import { fold, wordsOf } from '../../runtime/match/scanner.ts';
import { type Diagnostic, diagnostics, type Report } from '../diagnostics.ts';
import { LIMITS } from '../limits.ts';
import { beside, type File, type Read, readSource } from '../parse/load-files.ts';
import type { List, Pattern } from '../rule-set.ts';
import { isWordTest, sizeOf } from '../shapes.ts';
import type * as syntax from '../syntax.ts';
import type { Languages } from './link-languages.ts';
import type { Definition, Names } from './names.ts';
import { readList, spelledAs } from './read-list.ts';

type Written<Kind> = Extract<syntax.Pattern, { kind: Kind }>;

export class PatternLinker {
  /** The named patterns linked so far. */
  readonly #lets = new Map<syntax.Declaration<'let'>, Pattern>();
  /** Those being linked, outermost first. */
  readonly #expanding: syntax.Declaration<'let'>[] = [];
  readonly #lists = new Map<string, List | undefined>();
  readonly #names: Names;
  /** The fields that the rules read or declare. */
  readonly #fields: readonly string[];
  readonly #languages: Languages;
  readonly #read: Read;
  readonly #report: Report;

  constructor(names: Names, fields: readonly string[], languages: Languages, read: Read, report: Report) {
    this.#names = names;
    this.#fields = fields;
    this.#languages = languages;
    this.#read = read;
    this.#report = report;
  }

  /** The whole pattern of a declaration. */
  link(written: syntax.Pattern, file: File): Pattern {
    const pattern = this.#part(written, file);
    if (sizeOf(pattern) <= LIMITS.patternParts) return pattern;
    return this.#invalid(
      diagnostics.tooLarge(written.at, 'written out, this pattern has more parts', LIMITS.patternParts),
    );
  }

  expand(declaration: syntax.Declaration<'let'>, file: File, use = declaration.name): Pattern {
    if (this.#expanding.includes(declaration)) {
      const cycle = [...this.#expanding.slice(this.#expanding.indexOf(declaration)), declaration].map(
        ({ name }) => name.text,
      );
      return this.#invalid(diagnostics.letCycle(use.at, cycle));
    }
    if (this.#expanding.length > LIMITS.nesting) {
      return this.#invalid(diagnostics.tooLarge(use.at, 'this nests deeper', LIMITS.nesting));
    }
    this.#expanding.push(declaration);
    const pattern = this.#lets.get(declaration) ?? this.link(declaration.pattern, file);
    this.#expanding.pop();
    this.#lets.set(declaration, pattern);
    return pattern;
  }

  #part(written: syntax.Pattern, file: File): Pattern {
    const { at } = written;
    switch (written.kind) {
      case 'literal':
        return this.#literal(written);
      case 'fuzzy':
        return this.#notOneWord(written) ?? { ...written, word: fold(written.word.trim()) };
      case 'stem':
        return this.#notOneWord(written) ?? this.#stem(written, file);
      case 'list':
        return this.#list(written);
      case 'reference':
        return this.#reference(written, this.#names.resolve(written.name, file, written.via !== 'name'));
      case 'sequence':
      case 'or':
      case 'and':
        return { ...written, parts: written.parts.map((part) => this.#part(part, file)) };
      case 'capture':
        return capture(written, this.#part(written.body, file));
      case 'repeat':
        if (written.max < Math.max(1, written.min)) {
          return this.#invalid(diagnostics.badRepetition(at, written.min, written.max));
        }
        return { ...written, body: this.#part(written.body, file) };
      case 'not':
      case 'look':
        return { ...written, body: this.#part(written.body, file) };
      default:
        return written;
    }
  }

  #literal({ text, exact, at }: Written<'literal'>): Pattern {
    const words = wordsOf(text);
    if (words.length === 0) return this.#invalid(diagnostics.emptyText(at));
    return { kind: 'literal', words: exact ? words : words.map(fold), exact, at };
  }

  #notOneWord({ word, at }: Written<'stem' | 'fuzzy'>): Pattern | undefined {
    return wordsOf(word).length === 1 ? undefined : this.#invalid(diagnostics.notOneWord(at, word));
  }

  #stem({ word, at }: Written<'stem'>, file: File): Pattern {
    const language = this.#languages.require(file, 'stem', at);
    if (language === undefined) return { kind: 'invalid', at };
    const stem: Pattern = { kind: 'stem', word: word.trim(), language, at };
    const forms = this.#languages.formsOf(language, stem.word);
    if (forms.length === 0) return stem;
    return {
      kind: 'or',
      parts: [stem, ...forms.map((text) => this.#literal({ kind: 'literal', text, exact: false, at }))],
      at,
    };
  }

  #list({ path, at }: Written<'list'>): Pattern {
    const target = beside(path);
    if (!this.#lists.has(target.path)) {
      const source = readSource(target, path, this.#read, this.#report);
      const rows = source && readList(source, this.#report);
      this.#lists.set(target.path, rows && spelledAs(this.#fields, rows));
    }
    const list = this.#lists.get(target.path);
    return list ? { kind: 'list', list, at } : { kind: 'invalid', at };
  }

  #reference({ name, via, at }: Written<'reference'>, definition: Definition): Pattern {
    if (definition.kind === 'let') return this.expand(definition.declaration, definition.file, name);
    if (definition.kind === 'broken') return { kind: 'invalid', at };
    return { kind: 'phrase', types: via === 'type' ? [definition.type] : definition.type.subtypes, at };
  }

  #invalid(diagnostic: Diagnostic): Pattern {
    this.#report(diagnostic);
    return { kind: 'invalid', at: diagnostic.at };
  }
}

/** Moves a capture inwards, until it stands on one step and takes its value, or on a stretch and takes its text. */
function capture(written: Written<'capture'>, body: Pattern): Pattern {
  if (isWordTest(body)) return { ...written, body };
  if (body.kind === 'or') return { ...body, parts: body.parts.map((part) => capture(written, part)) };
  if (body.kind === 'and') return { ...body, parts: body.parts.with(0, capture(written, body.parts[0])) };
  if (body.kind === 'repeat' && body.max === 1) return { ...body, body: capture(written, body.body) };
  return { ...written, body };
}
