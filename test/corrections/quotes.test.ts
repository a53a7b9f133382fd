import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findQuote, quoteMention, quoteOpening } from '../../src/corrections/quotes.ts';

test('a quoted mention is found again, and no other', () => {
  const words = fc.array(fc.constantFrom('Kut', 'at', '(5.10)', 'Łęg', '𝔄', 'a|b', '\\', '\r\n'), { maxLength: 40 });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const [start, text] = [`. ${before.join(' ')} `.length, `. ${before.join(' ')} Kut ${after.join(' ')} .`];
      const span = { start, end: start + 3 };
      expect(findQuote(text, quoteMention({ id: 'day', text }, span))).toEqual([span]);
    }),
  );
});

test('a quote outlasts shifted offsets, new line ends and decomposed accents', () => {
  const quote = quoteMention({ id: 'day', text: 'We left Łęczyca at noon.' }, { start: 8, end: 15 });
  const edited = 'Monday. We\r\nleft  Łęczyca\r\nat noon.'.normalize('NFD');
  const [{ start, end }] = findQuote(edited, quote);
  expect(edited.slice(start, end).normalize()).toBe('Łęczyca');
});

test('an opening is as long as it takes to tell a sub-entry from an earlier one', () => {
  const same = 'Wola, a village with a mill, a school and an inn, in the district of ';
  const text = `${same}Radom. ${same}Kielce.`;
  const start = text.lastIndexOf('Wola');
  expect(findQuote(text, { text: quoteOpening(text, { start, end: text.length }) })[0].start).toBe(start);
});
