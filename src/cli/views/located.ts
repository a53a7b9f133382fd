/** Shows where each entry was put, and the clues behind it. */
import { degrees, percent } from '../../base/figures.ts';
import type { LocatedPlace, WeighedClue } from '../../geoparse/locate/index.ts';
import { distanceKm, type Point, pointOf } from '../../runtime/spatial/sphere.ts';
import type { View } from '../run.ts';
import { excerpt, type Paint } from '../terminal.ts';

const WORDING_WIDTH = 44;

export const viewLocated: View<'locate'> = ({ document, line }, paint) => {
  const places = (line.parts ?? [line]).map((place, at) => {
    const id = line.parts ? `${line.id} (${place.number ?? at + 1})` : line.id;
    const heading = `${paint('bold', excerpt(place.headword ?? id))}${place.headword ? `  ${paint('dim', id)}` : ''}`;
    return [heading, ...drawPlace(place, document.text, paint).map((row) => `  ${row}`)].join('\n');
  });
  return `${places.join('\n\n')}\n\n`;
};

export function drawPlace(place: LocatedPlace, text: string, paint: Paint): string[] {
  const { radiusKm, record, basis } = place;
  const answer = pointOf(place);
  const source = record ? `${record.name} (${record.source})` : 'by the clues';
  const position = answer
    ? `${paint('green', `${degrees(answer)} ± ${radiusKm} km`)}  ${basis === 'correction' ? 'pinned' : source}`
    : paint('yellow', `not placed: ${place.reason}`);

  const clues = place.clues.filter(({ status }) => status !== undefined && status !== 'repeated');
  const wordings = clues.map(({ start, end }) => excerpt(text.slice(start, end), WORDING_WIDTH));
  const width = wordings.reduce((most, { length }) => Math.max(most, length), 0);
  const fields = Object.entries(place.fields).map(([field, value]) => `${field}: ${[value].flat().join(', ')}`);
  return [
    position,
    ...clues.map((clue, at) => {
      const row = `${clue.type.padEnd(7)} ${wordings[at].padEnd(width)}  ${outcomeOf(clue, answer)}`;
      return clue.status === 'used' ? `${paint('cyan', '+')} ${row}` : paint('dim', `- ${row}`);
    }),
    ...place.rivals.map((rival) =>
      `${paint('yellow', 'or')} ${degrees(rival)}  ${percent(rival.probability)}  ${rival.record?.name ?? ''}`.trimEnd(),
    ),
    ...(fields.length > 0 ? [paint('dim', excerpt(fields.join('; ')))] : []),
  ];
}

function outcomeOf({ type, status, anchors = [] }: WeighedClue, answer: Point | undefined): string {
  const shown = anchors.slice(0, type === 'between' ? 2 : 1);
  const names = shown.map(
    (anchor) => `${anchor.name}${answer && type !== 'along' ? `, ${distanceKm(anchor, answer).toFixed(1)} km` : ''}`,
  );
  if (status === 'used') return names.join('; ');
  if (status === 'outvoted') return `outvoted${names.length > 0 ? `: ${names.join('; ')}` : ''}`;
  return status === 'unresolved' ? 'not found' : 'no anchor';
}
