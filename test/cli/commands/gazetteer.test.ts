import { expect, test } from 'vitest';
import { dumpRow, mockServer, scratch, zip } from '../../gazetteer/scratch.ts';
import { rulec } from '../rulec.ts';

test('countries are added, listed and removed, and one that fails does not stop the next', async () => {
  scratch();
  const body = zip({ 'XX.txt': dumpRow(1, 'Xqzew', 52, 21) });
  await mockServer(({ pathname }) => (pathname.endsWith('XX.zip') ? { body } : { status: 404 }));

  const added = await rulec(['gazetteer', 'add', 'QQ', 'xx']);
  expect(added).toMatchObject({ status: 1, stderr: expect.stringMatching(/no file QQ\.zip.*\n.*added XX/) });
  expect((await rulec(['gazetteer', 'list'])).lines.map(({ name }) => name)).toEqual(['built-in', 'XX.zip']);
  expect(await rulec(['gazetteer', 'remove', 'XX'])).toMatchObject({ status: 0, stderr: 'note: removed XX\n' });
});

test('search shows each source and reason, and reports a bad row', async () => {
  const path = scratch({ 'stops.csv': 'name,lat,lon\nCoot,32.5,45.8\nCoote,32.6,45.8\nCoot,10,10\nBad,152,0\n' });
  const options = ['-g', 'stops.csv', '--no-default-gazetteer', '--near', '32.5,45.8', '-f', 'text'];
  const { status, stdout, stderr } = await rulec(['gazetteer', 'search', 'Coot', ...options], { cwd: path('') });
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^Score +Place/),
    expect.stringMatching(/^1\.00 +Coot .* stops\.csv +same name$/),
    expect.stringMatching(/Coote .* 1 letter off "Coote"/),
    '',
  ]);
  expect(stderr).toContain('stops.csv:5: column "lat"');
  expect(status).toBe(1);
});
