/** The language server at work on the largest pack, over the real protocol, and the formatter. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { median } from '../../src/base/statistics.ts';
import { shipped } from '../../src/shipped.ts';
import { rulec, Runner } from './process.ts';
import { printCost, printHeading } from './table.ts';

const ROUNDS = 21;

export async function benchEditor(_data: string, scratch: string): Promise<void> {
  const pack = join(scratch, 'edited-pack');
  cpSync(shipped('rules/sgkp'), pack, { recursive: true });
  await benchServer(join(pack, 'offsets.rules'));

  const runner = new Runner(scratch, scratch);
  const files = readdirSync(pack).filter((name) => name.endsWith('.rules'));
  const whole = files.map((name) => readFileSync(join(pack, name), 'utf8')).join('\n');
  const costOf = (text: string): ReturnType<Runner['best']> => {
    writeFileSync(join(scratch, 'formatted.rules'), text);
    return runner.best(rulec('fmt', 'formatted.rules'));
  };
  const [small, usual, large] = ['a <- "b"', whole, whole.repeat(10)].map(costOf);
  printHeading('rulec fmt');
  printCost('one rule', small, runner.start);
  printCost('the sgkp pack', usual, runner.start);
  printCost('ten times that', large, runner.start, usual);
}

async function benchServer(file: string): Promise<void> {
  const args = ['--require', shipped('bench/speed/children/clock.cjs'), ...rulec('lsp')];
  const server = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
  if (!server.stdout || !server.stdin) throw new Error('The server has no pipes.');
  const connection = lsp.createMessageConnection(server.stdout, server.stdin);
  connection.listen();

  async function cpuMs(): Promise<number> {
    server.send('clock');
    const [{ user, system }] = (await once(server, 'message')) as [NodeJS.CpuUsage];
    return (user + system) / 1000;
  }

  async function time(label: string, rounds: number, work: (round: number) => Promise<unknown>): Promise<void> {
    const [walls, cpus]: number[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const [cpu, wall] = [await cpuMs(), performance.now()];
      await work(round);
      walls.push(performance.now() - wall);
      cpus.push((await cpuMs()) - cpu);
    }
    const medians = [walls, cpus].map(median);
    console.log(`  ${label.padEnd(44)}${medians.map((ms) => ms.toFixed().padStart(10)).join('')}`);
  }

  const uri = pathToFileURL(file).href;
  const saved = readFileSync(file, 'utf8');
  const line = saved.split('\n').length - 1;
  let version = 0;

  /** Ends the file with lines that hold one fault, and waits to be told of it. */
  async function edit(lines: string): Promise<void> {
    const textDocument = { uri, languageId: 'rules', version: ++version, text: saved + lines };
    const answered = new Promise<void>((resolve) =>
      connection.onNotification(lsp.PublishDiagnosticsNotification.type, (answer) => {
        if (answer.version === version && answer.diagnostics.some(({ range }) => range.start.line >= line)) resolve();
      }),
    );
    if (version === 1) await connection.sendNotification('textDocument/didOpen', { textDocument });
    else {
      await connection.sendNotification('textDocument/didChange', {
        textDocument,
        contentChanges: [{ text: textDocument.text }],
      });
    }
    await answered;
  }

  const rule = (round: number): string => `near <- regexp(/trial[a-z]{${round + 1}}/) p:name => { place: p }`;
  const ask = (method: string, character: number) => () =>
    connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri },
      position: { line, character },
      context: { includeDeclaration: true },
    });

  await connection.sendRequest('initialize', { processId: null, capabilities: {} });
  console.log(`\n${'rulec lsp on rules/sgkp, medians'.padEnd(46)}   wall ms    CPU ms`);
  const failing = (round: number): string => `${rule(round)}\ntest "${round}" is near`;
  await time('opening the first file, to its examples', 1, () => edit(failing(ROUNDS)));
  await time('an edit, to its failing example', ROUNDS, (round) => edit(failing(round)));
  await time("an edit, to the compiler's diagnostics", ROUNDS, (round) => edit(rule(round).replace('name', 'nme')));
  await edit(failing(0));
  const name = rule(0).indexOf('name');
  await time('completing a name', ROUNDS, ask('completion', name));
  await time('completing a field', ROUNDS, ask('completion', rule(0).indexOf('place')));
  for (const method of ['hover', 'references', 'semanticTokens/full']) await time(method, ROUNDS, ask(method, name));
  connection.dispose();
  server.kill();
}
