/** Joins the files into one rule set. */
import type { Report } from '../diagnostics.ts';
import type { File, Read } from '../parse/load-files.ts';
import type { Block, Example, Rule, RuleSet, Type } from '../rule-set.ts';
import { type Declaration, declarationsOf, expressionsIn, type Name } from '../syntax.ts';
import { Languages } from './link-languages.ts';
import { PatternLinker } from './link-patterns.ts';
import { linkTypes } from './link-types.ts';
import { Names } from './names.ts';

export function link(files: readonly File[], read: Read, report: Report): RuleSet {
  const types = linkTypes(files, report);
  const names = new Names(files, types, report);
  const languages = new Languages(files, report);
  const patterns = new PatternLinker(names, fieldNames(files, [...types.values()]), languages, read, report);

  /** The type that a name means, or nothing if that is a fault. */
  function typesNamed(name: Name, file: File): Type[] {
    const definition = names.resolve(name, file, true);
    return definition.kind === 'type' ? [definition.type] : [];
  }

  function linkRule({ head, pattern, where, value, priority, at }: Declaration<'rule'>, file: File): Rule[] {
    const lemma = [where, value].flatMap(expressionsIn).find((node) => node.kind === 'call' && node.name === 'lemma');
    const language = lemma && languages.require(file, 'lemma', lemma.at);
    const type = types.get(head.text);
    return type ? [{ type, pattern: patterns.link(pattern, file), where, value, priority, language, at }] : [];
  }

  function linkBlock({ head, pattern, at }: Declaration<'block'>, file: File): Block[] {
    const linked = patterns.link(pattern, file);
    return typesNamed(head, file).map((type) => ({ type, pattern: linked, at }));
  }

  function linkExample(example: Declaration<'example'>, file: File): Example[] {
    return typesNamed(example.type, file).map((type) => ({ ...example, type, own: file.own }));
  }

  return {
    types: [...types.values()],
    lets: files.flatMap((file) => declarationsOf(file, 'let').map((declaration) => patterns.expand(declaration, file))),
    rules: files.flatMap((file) => declarationsOf(file, 'rule').flatMap((rule) => linkRule(rule, file))),
    blocks: files.flatMap((file) => declarationsOf(file, 'block').flatMap((block) => linkBlock(block, file))),
    examples: files.flatMap((file) => declarationsOf(file, 'example').flatMap((example) => linkExample(example, file))),
    mends: files.flatMap((file) => declarationsOf(file, 'mend')),
    forms: languages.forms,
  };
}

function fieldNames(files: readonly File[], types: readonly Type[]): string[] {
  const rules = files.flatMap((file) => declarationsOf(file, 'rule'));
  const nodes = rules.flatMap(({ where, value }) => [where, value].flatMap(expressionsIn));
  const declared = types.flatMap(({ fields = [] }) => fields.map(({ name }) => name.text));
  return [...new Set([...nodes.flatMap((node) => (node.kind === 'field' ? node.name : [])), ...declared])];
}
