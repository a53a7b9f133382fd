import { build } from 'esbuild';
import { shipped } from '../src/shipped.ts';

/** A module and all that it imports, as one CommonJS script that needs nothing but `module`. */
export async function bundle(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: shipped('.') },
    bundle: true,
    format: 'cjs',
    target: 'es2023',
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
