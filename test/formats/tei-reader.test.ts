import { expect, it } from 'vitest';
import { read, readPiped } from './inputs.ts';

const tei = (body) =>
  `<?xml version="1.0"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>No text</title></teiHeader>\n<text><body>${body}</body></text></TEI>`;

it('reads each entry with its id and headword', async () => {
  const xml = tei(`<entry xml:id="e1"><form><orth>Wola</orth></form>,
    <sense>wś, <entry><orth>Stara</orth></entry></sense></entry><div type="entry"><head>Kut,</head><p>a town</p></div>`);
  expect(await readPiped(xml)).toEqual([
    { id: 'e1', headword: 'Wola', text: 'Wola, wś, Stara' },
    { id: 'stdin-2', headword: 'Kut', text: 'Kut,\na town' },
  ]);
});

it('reads each division, and what stands between them', async () => {
  expect(
    await read({ 'd.xml': tei('<div><p>May</p><div n="3"><p>Left.</p><p>Rain.</p></div><p>End</p></div>') }),
  ).toEqual([
    { id: 'd-1', text: 'May' },
    { id: '3', text: 'Left.\nRain.' },
    { id: 'd-3', text: 'End' },
  ]);
});

it('reads the text as an edition gives it', async () => {
  const body = `<p>Left <hi>B</hi>agh
    <lb break="no"/>dad <fw>12</fw><del>at noon </del>&amp; passed<lb/><choice> <sic>Kot</sic> <corr>Kut</corr> </choice>.</p>`;
  expect(await read({ 'day.xml': tei(body) })).toEqual([{ id: 'day', text: 'Left Baghdad & passed\nKut.' }]);
});

it('keeps what comes before a fault, and names its line', async () => {
  expect(await read({ 'a.xml': tei('<div n="1">Kut</div>\n<div><p>Amara</div>') })).toEqual([
    { id: '1', text: 'Kut' },
    expect.stringContaining('a.xml:4: this is not well-formed XML'),
  ]);
});

it.each([
  ['<html/>', 'not TEI'],
  [tei('<hi>'.repeat(300)), 'nests deeper'],
  ['<!DOCTYPE TEI [<!ENTITY a SYSTEM "other.txt">]><TEI>&a;</TEI>', 'undefined entity'],
])('refuses what it cannot read', async (xml, cause) => {
  expect(await read({ 'a.xml': xml })).toEqual([expect.stringContaining(cause)]);
});
