/** Runs the command as a user does, and makes folders to run it in. */
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { shipped } from '../../src/shipped.ts';

/** What `node` needs to run the command from its source. */
export const RULEC = ['--import', shipped('node_modules/tsx/dist/loader.mjs'), shipped('src/cli/main.ts')];

/** A folder with these files, by relative path. It is deleted when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rulec-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

interface Call {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Starts the command. It is stopped when the test ends. */
export function startRulec(args: string[], { cwd = tmpdir(), env }: Call = {}) {
  const child = spawn(process.execPath, [...RULEC, ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: '0', ...env },
  });
  child.stdin.on('error', () => undefined);
  onTestFinished(() => void child.kill());
  return child;
}

/** Runs the command to its end. `lines` is its output read as JSON Lines. */
export async function rulec(args: string[], call: Call = {}) {
  const child = startRulec(args, call);
  child.stdin.end(call.input);
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
  return {
    status,
    stdout,
    stderr,
    get lines() {
      return stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
    },
  };
}
