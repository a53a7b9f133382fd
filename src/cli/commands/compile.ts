import { existsSync, readFileSync, unwatchFile, watchFile } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { conclude, WrongCall } from '../exit.ts';
import { Sources, writeFiles } from '../files.ts';
import { addListEncoding } from '../options.ts';
import { writeText } from '../output.ts';
import { announce } from '../terminal.ts';

interface Flags {
  readonly output?: string;
  readonly standalone?: boolean;
  readonly watch?: boolean;
  readonly encoding?: string;
}

const WATCH_INTERVAL_MS = 150;

export default function (program: Command): void {
  const command = program
    .command('compile')
    .description('turn a .rules file into an ES module and its .d.ts')
    .argument('<rules>', 'a .rules file')
    .option('-o, --output <file>', 'the module to write, or - for standard output (default: the .js beside the rules)')
    .option('--standalone', 'inline the runtime, so that the module imports nothing')
    .option('-w, --watch', 'compile again whenever the rules, their imports or their lists change');
  addListEncoding(command).action(async (file: string, flags: Flags) => {
    const output = flags.output ?? `${file.replace(/\.rules$/, '')}.js`;
    if (output !== '-' && !/\.m?js$/.test(output)) throw new WrongCall('-o must name a .js or .mjs file');
    if (output.endsWith('.js') && isInCommonJsPackage(resolve(output))) {
      announce(
        'warning',
        `package.json says "type": "commonjs", so Node cannot import ${output}; name a .mjs file with -o`,
      );
    }
    if (flags.watch) await watch(file, output, flags);
    else await build(file, output, flags, () => {});
  });
}

/** `npm init` makes such packages. */
function isInCommonJsPackage(path: string): boolean {
  const manifest = join(dirname(path), 'package.json');
  if (existsSync(manifest)) return /"type"\s*:\s*"commonjs"/.test(readFileSync(manifest, 'utf8'));
  return dirname(path) !== path && isInCommonJsPackage(dirname(path));
}

/** Says whether it wrote. `onRead` learns which files the result depends on. */
async function build(
  file: string,
  output: string,
  flags: Flags,
  onRead: (paths: readonly string[]) => void,
): Promise<boolean> {
  const { compile, emitDeclarations, emitModule } = await import('../../compiler/index.ts');
  const { printDiagnostics } = await import('../rules.ts');
  const { tables, ruleSet, diagnostics, paths } = compile(file, flags);
  onRead(paths);
  printDiagnostics(diagnostics);
  if (tables === undefined) return false;
  const module = { path: output, text: emitModule(tables, flags) };
  const declarations = { path: output.replace(/\.(m?)js$/, '.d.$1ts'), text: emitDeclarations(ruleSet) };
  await (output === '-' ? writeText(module.text) : writeFiles([module, declarations], new Sources(paths)));
  return true;
}

/** Polls, since that sees a file that an editor replaces, or that does not exist yet. */
async function watch(file: string, output: string, flags: Flags): Promise<void> {
  let watched: readonly string[] = [];
  let queue = Promise.resolve();
  const rebuild = (): Promise<void> =>
    (queue = queue
      .then(() => build(file, output, flags, follow))
      .then(
        (wrote) => announce('note', `${wrote ? `wrote ${output}` : 'nothing written'}; watching for changes`),
        conclude,
      ));
  const onChange = (): void => void rebuild();

  function follow(paths: readonly string[]): void {
    for (const path of watched) if (!paths.includes(path)) unwatchFile(path);
    for (const path of paths) if (!watched.includes(path)) watchFile(path, { interval: WATCH_INTERVAL_MS }, onChange);
    watched = paths;
  }

  follow([resolve(file)]);
  await rebuild();
}
