import { describe, expect, test } from 'vitest';
import { runExamples } from '../../src/authoring/examples.ts';
import { compileOrThrow, formatDiagnostic } from '../../src/compiler/index.ts';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { shippedPacks } from '../../src/packs/find.ts';
import { loadPack } from '../../src/packs/index.ts';

const packs = await Promise.all(shippedPacks().map((name) => loadPack(name)));

describe.each(packs)('the pack $name', (pack) => {
  test('compiles without a warning, and passes its examples', () => {
    const { ruleSet, diagnostics } = compileOrThrow(pack.rules);
    const outcomes = runExamples(ruleSet, pack.matcher);
    expect(outcomes.length).toBeGreaterThan(0);
    expect([...diagnostics, ...outcomes.flatMap(({ failure }) => failure ?? [])].map(formatDiagnostic)).toEqual([]);
  });
});

describe.each(packs.filter(({ locate }) => locate?.units))('the units of $name', (pack) => {
  const { units } = pack.locate;

  test('have seats that the gazetteer lists, where the table puts them', async () => {
    const gazetteer = await openGazetteer({ pack });
    const lost = units.filter(
      ({ seat, lat, lon }) => !gazetteer.within({ lat, lon, radiusKm: 3 }).some(({ name }) => name === seat),
    );
    expect(lost.map(({ name, seat }) => `${name}: ${seat}`)).toEqual([]);
  });

  test('have parents that are units, and no row twice', () => {
    const names = new Set(units.map(({ name }) => name));
    expect(units.filter(({ parent }) => parent !== undefined && !names.has(parent))).toEqual([]);
    expect(new Set(units.map(({ name, level, parent }) => [name, level, parent].join())).size).toBe(units.length);
  });
});
