import { linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Sources, writeFiles } from '../../src/cli/files.ts';
import { folderWith } from './rulec.ts';

describe('writing files', () => {
  it('replaces none of them unless all are complete', async () => {
    const folder = folderWith({ 'a.js': 'old' });
    function* broken() {
      yield 'x'.repeat(200_000);
      throw new Error('broken');
    }
    const files = [
      { path: join(folder, 'a.js'), text: 'new' },
      { path: join(folder, 'b.js'), text: broken() },
    ];
    await expect(writeFiles(files, new Sources())).rejects.toThrow('broken');
    expect(readdirSync(folder)).toEqual(['a.js']);
    expect(readFileSync(join(folder, 'a.js'), 'utf8')).toBe('old');
  });

  it.each([symlinkSync, linkSync])('knows a source by another name', async (link) => {
    const folder = folderWith({ 'in.txt': 'mine' });
    link(join(folder, 'in.txt'), join(folder, 'out.txt'));
    const written = writeFiles([{ path: join(folder, 'out.txt'), text: '' }], new Sources([join(folder, 'in.txt')]));
    await expect(written).rejects.toThrow('will not overwrite');
  });

  it('writes through a link, and keeps a private file private', async () => {
    const folder = folderWith({ 'real.txt': 'old' });
    chmodSync(join(folder, 'real.txt'), 0o600);
    symlinkSync('real.txt', join(folder, 'link.txt'));
    await writeFiles([{ path: join(folder, 'link.txt'), text: 'new' }], new Sources());
    expect(lstatSync(join(folder, 'link.txt')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, 'real.txt'), 'utf8')).toBe('new');
    expect(statSync(join(folder, 'real.txt')).mode & 0o777).toBe(0o600);
  });

  it.each(['', 'new/'])('refuses a folder', async (name) => {
    const path = `${folderWith()}/${name}`;
    await expect(writeFiles([{ path, text: '' }], new Sources())).rejects.toThrow('this is a folder');
  });

  it('makes missing folders', async () => {
    const path = join(folderWith(), 'a/b/c.txt');
    await writeFiles([{ path, text: ['x', 'y'] }], new Sources());
    expect(readFileSync(path, 'utf8')).toBe('xy');
  });
});
