import { expect, test, vi } from 'vitest';
import { diagnostics, type Report } from '../../src/compiler/diagnostics.ts';
import { remembering } from '../../src/compiler/remember.ts';
import type { Source } from '../../src/compiler/source.ts';

test('reads a file again only if its text or its name has changed, and reports its faults each time', () => {
  const read = vi.fn((source: Source, report: Report) => {
    report(diagnostics.emptyText({ source, start: 0, end: 1 }));
    return `${source.name} ${source.text}`;
  });
  const [remembered, report] = [remembering(read), vi.fn()];
  const versions = ['a 1', 'a 1', 'a 2', 'b 2'];
  const results = versions.map((version) => remembered({ path: '/a', name: version[0], text: version[2] }, report));
  expect(results).toEqual(versions);
  expect([read.mock.calls.length, report.mock.calls.length]).toEqual([3, 4]);
});
