/** An invented river with three towns and one bend, and a shorthand for tagged days on it. */
import { gazetteerOf } from '../../../src/gazetteer/index.ts';

export const TOWNS = ['Upton', 'Middle', 'Mouth'].map((name, i) => ({ name, lat: 10, lon: 20 + i, population: 9000 }));
export const BEND = { lat: 10.3, lon: 20.5 };
export const RIVER = {
  name: 'Meander',
  ...BEND,
  featureClass: 'H',
  extentKm: 170,
  lines: [[TOWNS[0], BEND, TOWNS[1], TOWNS[2]]],
};
export const gazetteer = gazetteerOf([...TOWNS, RIVER]);

export const pack = {
  names: {
    spellings: [
      { name: 'plain' },
      { name: 'sounds', letters: { oo: 'u', g: 'k' } },
      {
        name: 'consonants',
        score: 0.8,
        rewrites: [
          ['[aeiou]', ''],
          ['(.)\\1', '$1'],
        ],
      },
    ],
  },
  geocoding: {
    route: { stops: TOWNS.map(({ name }) => name) },
    spellings: { engnorm: 'sounds', translated: 'consonants' },
  },
};

export const DOWN = 'left@6:Upton passed@9:Oxbow passed@12:Middle reached@17:Mouth';
export const UP = 'left@1:Mouth passed@8:Middle passed@12:Oxbow reached@16:Upton';

/** Each word is a mention, with `_` for a space. `event@hour:` makes it a passage, and `>` the anchor of the word before. */
export function tagged(days) {
  return days.map((day, id) => {
    const [mentions, clues] = [[], []];
    let text = '';
    for (const word of day.split(' ')) {
      const [, event, hour, isAnchor, written] = /^(?:(\w+)@(\d+):)?(>)?(.*)$/.exec(word);
      const name = written.replaceAll('_', ' ');
      const span = { start: text.length, end: text.length + name.length };
      if (event) clues.push({ type: 'passage', event, place: name, time: { hour: Number(hour), minute: 0 }, ...span });
      if (isAnchor) clues.push({ type: 'offset', place: name, stream: 'up', subject: mentions.at(-1).name, ...span });
      mentions.push({ ...span, text: name, name, place: name });
      text += `${name} `;
    }
    return { document: { id: String(id), text }, mentions, clues };
  });
}
