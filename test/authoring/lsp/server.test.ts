import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type * as lsp from 'vscode-languageserver';
import { LEGEND } from '../../../src/authoring/lsp/colours.ts';
import { shipped } from '../../../src/shipped.ts';
import { halfTyped } from '../spellings.ts';
import { editing, type Server, startServer } from './editor.ts';

const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'rulec-')));
let server: Server;
beforeAll(async () => {
  server = await startServer(workspace);
});
afterAll(async () => {
  rmSync(workspace, { recursive: true });
  expect(await server.stop()).toBe(0);
});

/** The topics import nothing: they make sense only through main.rules. */
const PACK = {
  'pack.yaml': 'rules: main.rules\n',
  'main.rules':
    'import "rulec:geo"\nimport "words.rules"\nimport "topics/lengths.rules"\nnear <- "near" p:name => { place: p }\n',
  'words.rules': '# A proper *name*.\nlet name = regexp(/\\p{Lu}\\p{Ll}+/)\nlet count = n:regexp(/\\d+/)\n',
  'topics/lengths.rules':
    'length <- count u:list("units.csv") => { km: number(n) * u.km }\ntest "2 miles" is length { km: 3.2 }\n',
  'topics/units.csv': 'unit,km\nmiles,1.6\nkm,1\n',
};
const TOPIC = 'topics/lengths.rules';
const more = (text: string) => PACK[TOPIC] + text;

describe('diagnostics', () => {
  test('of a topic come from its pack, with the unsaved buffers', async () => {
    const editor = editing(server, PACK);
    await editor.type(TOPIC);
    await editor.shows(TOPIC, []);
    await editor.type('words.rules', PACK['words.rules'].replace('count', 'amount'));
    await editor.shows(TOPIC, ['unknown-name: count', 'unknown-capture: n']);
    await editor.close('words.rules');
    await editor.shows(TOPIC, []);
  });

  test('come from the widest importer where there is no pack.yaml, and from the pack where there is', async () => {
    const trial = 'import "main.rules"\nblock length <- "2" any\n';
    const [bare, packed] = [{ ...PACK, 'pack.yaml': '' }, PACK].map((files) =>
      editing(server, { ...files, 'trial.rules': trial }),
    );
    await Promise.all([bare.type(TOPIC), packed.type(TOPIC)]);
    await bare.shows(TOPIC, ['failed-example: test "2 miles" is length { km: 3.2 }']);
    await packed.shows(TOPIC, []);
  });

  test('reach files that are not open, and leave them once mended', async () => {
    const editor = editing(server, PACK);
    await editor.type('words.rules', PACK['words.rules'].replace('\\d+', '\\d\\d'));
    await editor.shows(TOPIC, ['failed-example: test "2 miles" is length { km: 3.2 }']);
    await editor.type('words.rules', PACK['words.rules']);
    await editor.shows(TOPIC, []);
  });

  test('follow a list that changes on disk', async () => {
    const editor = editing(server, PACK);
    await editor.type(TOPIC);
    await editor.shows(TOPIC, []);
    writeFileSync(join(editor.folder, 'topics/units.csv'), 'unit,km\nmiles,1.7\nmiles,1.6\n');
    const changes = [{ uri: editor.uriOf('topics/units.csv'), type: 2 }];
    await server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
    await editor.shows(TOPIC, ['failed-example: test "2 miles" is length { km: 3.2 }']);
    await editor.shows('topics/units.csv', ['duplicate-key: miles,1.6']);
  });

  test('count UTF-16 units and Windows line ends, in a buffer that has no file', async () => {
    const editor = editing(server, {});
    await editor.type('untitled:Untitled-1', '# é\r\na <- "𝔸" żubr\r\nb <- (');
    await editor.shows('untitled:Untitled-1', ['unknown-name: żubr', 'syntax: ']);
  });

  test('of a large rule set come before its examples are run, and keep the marks of those that failed', async () => {
    const rules = Array.from({ length: 60 }, (_, index) => `a <- "${index}"\n`).join('');
    const editor = editing(server, {});
    await editor.type('a.rules', `${rules}test "x" is a`);
    await editor.shows('a.rules', ['failed-example: test "x" is a']);
    await editor.type('a.rules', `a <- "x"\n${rules}test "x" is a`);
    await editor.shows('a.rules', []);
    const answers = server.published.filter(({ uri, version }) => uri === editor.uriOf('a.rules') && version === 2);
    expect(answers.map(({ diagnostics }) => diagnostics.map(({ range }) => range.start.line))).toEqual([[61], []]);
  });

  test('find nothing wrong in a topic of the largest shipped pack', async () => {
    const editor = editing(server, shipped('rules/sgkp'));
    await editor.type('offsets.rules');
    await editor.shows('offsets.rules', []);
  });
});

describe('completion', () => {
  const labelsAt = async (text: string, file = TOPIC) => {
    const items = await editing(server, PACK).ask<lsp.CompletionItem[]>('completion', file, text);
    return items.map(({ label }) => label);
  };

  test.each([
    ['‸', ['import', 'test', 'offset'], ['name']],
    ['a <- ("x" | na‸', ['name', 'length', 'regexp', 'any'], ['number', 'import']],
    ['test "x" has no ‸', ['length'], ['name']],
    ['a <- count p:name => lower(‸\nb <- "x"', ['n', 'p', 'number'], ['u', 'name']],
    ['language ‸', ['pl', 'en'], []],
    ['import "‸"', ['rulec:geo', 'rulec:sgkp'], ['units.csv', 'lengths.rules']],
  ])('at %j offers what fits', async (text, fitting, unfit) => {
    const labels = await labelsAt(more(text));
    expect(labels).toEqual(expect.arrayContaining(fitting));
    expect(labels.filter((label) => unfit.includes(label))).toEqual([]);
  });

  test.each([
    ['a <- u:list("units.csv")+ => [for x in u: if x.‸', ['unit', 'km']],
    ['a <- l:length where l.k‸ > 1', ['km']],
    ['alias <- name => { ‸ }', ['name']],
    ['test "x" is near { place: "a", ‸', ['kind', 'subject']],
    ['test "x" ‸', ['is', 'has', 'has no']],
    ['a <- list("‸")', ['units.csv']],
    ['import "../w‸', ['main.rules', 'words.rules', 'topics/']],
    ['a <- "x"‸', []],
    ['# a‸', []],
  ])('at %j offers just %j', async (text, labels) => expect(await labelsAt(more(text))).toEqual(labels));

  test('replaces the whole of a name with hyphens', async () => {
    const [item] = await editing(server, PACK).ask<lsp.CompletionItem[]>('completion', TOPIC, 'a <- spatial-cl‸');
    expect(item.textEdit).toMatchObject({ range: { start: { character: 5 }, end: { character: 15 } } });
  });
});

test.each([
  ['a <- na‸me', ['let name = regexp(', 'A proper \\*name\\*.', 'words.rules:2']],
  ['a <- ‸length', ['type length', 'Value: { km?: number }', 'topics/lengths.rules:1', '"2 miles"']],
  ['a <- near‸', ['type near is spatial-clue, clue', 'place: text']],
  ['a <- l:length? "x" => ‸l', ['l: { km?: number }', 'may be absent']],
  ['a <- list("un‸its.csv")', ['Columns: unit, km', '"miles", "km"']],
  ['language pl\nforms "miasto" = "mto"\na <- stem("mia‸sto")', ['mieście', 'mto']],
  ['a <- name => rou‸nd(1)', ['round(number[, digits])']],
])('hover at %j', async (text, parts) => {
  const { contents } = await editing(server, PACK).ask<{ contents: lsp.MarkupContent }>('hover', TOPIC, more(text));
  for (const part of parts) expect(contents.value).toContain(part);
});

test.each([
  ['a <- ‸count', ['words.rules:3 count']],
  ['type length\na <- len‸gth (', ['topics/lengths.rules:3 length', 'topics/lengths.rules:1 length']],
  ['let count = "x"\na <- ‸count', ['topics/lengths.rules:3 count']],
  ['a <- count => ‸n', ['words.rules:3 n']],
  ['import "../wo‸rds.rules"', ['words.rules:1']],
  ['a <- list("‸units.csv")', ['topics/units.csv:1']],
  ['a <- ‸unknown', []],
])('the definition at %j', async (text, places) => {
  const editor = editing(server, PACK);
  expect((await editor.ask<lsp.Location[]>('definition', TOPIC, more(text))).map(editor.describe)).toEqual(places);
});

test('references pass over a namesake', async () => {
  const editor = editing(server, { ...PACK, [TOPIC]: more('let name = "x"\na <- name') });
  const context = { includeDeclaration: false };
  const found = await editor.ask<lsp.Location[]>('references', 'words.rules', 'let ‸name = any', { context });
  expect(found.map(editor.describe)).toEqual(['main.rules:4 name']);
});

describe('rename', () => {
  async function renamed(text: string, newName: string) {
    const editor = editing(server, PACK);
    return editor.applied(await editor.ask('rename', TOPIC, more(text), { newName }));
  }

  test('changes a type in rules and examples, but no text, comment or function', async () => {
    expect(await renamed('a <- x:type(‸length) "length" => length(text(x)) # length', 'długość')).toEqual({
      [TOPIC]: `${PACK[TOPIC].replaceAll('length', 'długość')}a <- x:type(długość) "length" => length(text(x)) # length`,
    });
  });

  test('follows a capture through a named pattern, and keeps field names and inner variables', async () => {
    expect(await renamed('a <- count+ => { ‸n, all: [for n in n: n] }\nb <- n:any => n', 'm')).toEqual({
      'words.rules': PACK['words.rules'].replace('n:', 'm:'),
      [TOPIC]: `${PACK[TOPIC].replace('(n)', '(m)')}a <- count+ => { n: m, all: [for n in m: n] }\nb <- n:any => n`,
    });
  });

  test('reaches every pack of the workspace that shares the file', async () => {
    for (const pack of ['one', 'two']) {
      mkdirSync(join(workspace, pack));
      writeFileSync(join(workspace, pack, 'pack.yaml'), 'rules: main.rules');
    }
    writeFileSync(join(workspace, 'one/main.rules'), 'a <- "x"');
    writeFileSync(join(workspace, 'two/main.rules'), 'import "../one/main.rules"\nb <- a a');
    const editor = editing(server, workspace);
    expect(editor.applied(await editor.ask('rename', 'one/main.rules', '‸a <- "x"', { newName: 'c' }))).toEqual({
      'one/main.rules': 'c <- "x"',
      'two/main.rules': 'import "../one/main.rules"\nb <- c c',
    });
  });

  test.each([
    ['a <- ‸length', 'where', 'is no name'],
    ['a <- ‸length', 'two words', 'is no name'],
    ['a <- ‸length', 'name', 'already in use at'],
    ['a <- count => ‸n', 'u', 'already in use at topics/lengths.rules:1'],
    ['a <- ‸near', 'close', 'belongs to rulec:geo.rules'],
    ['a <- ‸length\nb <- (length', 'size', 'Mend the syntax at topics/lengths.rules:4'],
    ['a <- "‸x"', 'y', 'Only a type'],
  ])('at %j to %j is refused', (text, newName, reason) => expect(renamed(text, newName)).rejects.toThrow(reason));
});

test.each([
  ['a <- lenght‸', ['a <- length', 'a <- "lenght"']],
  ['a <- l:length => l.kms‸', ['a <- l:length => l.km']],
  ['a <- count => number(n) + n-1‸', ['a <- count => number(n) + n - 1']],
  ['a <- „od”‸', ['a <- "od"']],
  ['language pl\na <- stem("mieście")‸', ['language pl\na <- stem("miesić")', 'language pl\na <- stem("miasto")']],
])('the quick fixes for %j', async (text, fixed) => {
  const editor = editing(server, PACK);
  const { position } = await editor.type(TOPIC, more(text));
  const params = { range: { start: position, end: position }, context: { diagnostics: [] } };
  const actions = await editor.ask<lsp.CodeAction[]>('codeAction', TOPIC, undefined, params);
  expect(actions.map(({ edit = {} }) => editor.applied(edit)[TOPIC])).toEqual(fixed.map(more));
});

test('formatting edits a file that parses, and no other', async () => {
  const editor = editing(server, {});
  const edits = await editor.ask<lsp.TextEdit[]>('formatting', 'a.rules', 'a<-b\n\n\n');
  expect(editor.applied({ changes: { [editor.uriOf('a.rules')]: edits } })).toEqual({ 'a.rules': 'a <- b\n' });
  expect(await editor.ask('formatting', 'a.rules', 'a<-(')).toEqual([]);
});

test('the outline lists what a file declares', async () => {
  const symbols = await editing(server, {}).ask<lsp.DocumentSymbol[]>(
    'documentSymbol',
    'a.rules',
    'type a\nlet b = a\nc <- b',
  );
  expect(symbols.map(({ detail, name }) => `${detail} ${name}`)).toEqual(['type a', 'let b', 'rule c']);
});

test('a half-typed file is coloured', async () => {
  const { data } = await editing(server, {}).ask<lsp.SemanticTokens>(
    'semanticTokens/full',
    'a.rules',
    '# c\na <- n:"x',
  );
  const token = (lines: number, columns: number, length: number, type: string, modifiers = 0) => [
    lines,
    columns,
    length,
    LEGEND.tokenTypes.indexOf(type),
    modifiers,
  ];
  expect(data).toEqual([
    ...token(0, 0, 3, 'comment'),
    ...token(1, 0, 1, 'type', 1),
    ...token(0, 2, 2, 'operator'),
    ...token(0, 3, 1, 'parameter', 1),
    ...token(0, 2, 2, 'string'),
  ]);
});

test('every request is answered, wherever the cursor is in a half-typed file', async () => {
  const editor = editing(server, { 'package.json': '{}' });
  const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
  await fc.assert(
    fc.asyncProperty(halfTyped, fc.nat(), async (text, at) => {
      const marked = `${text.slice(0, at % (text.length + 1))}‸${text.slice(at % (text.length + 1))}`;
      for (const method of ['completion', 'hover', 'definition', 'references', 'codeAction', 'documentSymbol'])
        await expect(editor.ask(method, 'a.rules', marked, { range, context: {} })).resolves.not.toBeUndefined();
    }),
    { numRuns: 60 },
  );
});
