import { type Command, InvalidArgumentError, Option } from 'commander';
import { count } from '../../base/figures.ts';
import { unwritable } from '../../formats/text.ts';
import type { Circle, Tier } from '../../gazetteer/index.ts';
import { TIERS } from '../../gazetteer/names/match.ts';
import { fail, report } from '../exit.ts';
import { addGazetteer, type GazetteerFlags, positiveInteger } from '../options.ts';
import { writeText } from '../output.ts';
import { showProgress } from '../progress.ts';
import { announce, paintFor } from '../terminal.ts';
import { type Column, MATCH_COLUMNS, SOURCE_COLUMNS, tabulate } from '../views/gazetteer.ts';

interface ListFlags extends GazetteerFlags {
  readonly format?: 'text' | 'jsonl';
}

interface SearchFlags extends ListFlags {
  readonly pack?: string;
  readonly near?: Circle;
  readonly match: Tier;
  readonly limit: number;
}

const DEFAULT_LIMIT = 10;
const DEFAULT_RADIUS_KM = 50;

export default function (program: Command): void {
  const gazetteer = program
    .command('gazetteer')
    .description('add, list, remove and search gazetteers')
    .configureHelp({});
  const listing = (command: Command): Command =>
    addGazetteer(command)
      .option('--encoding <name>', 'of your gazetteers, if they are not UTF-8')
      .addOption(
        new Option('-f, --format <format>', 'by default text on a terminal, jsonl in a pipe').choices([
          'text',
          'jsonl',
        ]),
      );

  gazetteer
    .command('add')
    .description("download and index GeoNames' files of these countries, for every later run")
    .argument('<country...>', 'two-letter codes, such as PL UA')
    .action((countries: string[]) => forEachCountry(countries, add));
  listing(gazetteer.command('list')).description('show the gazetteers that a run would use').action(list);
  gazetteer
    .command('remove')
    .description('remove countries that were added')
    .argument('<country...>', 'two-letter codes')
    .action((countries: string[]) => forEachCountry(countries, remove));
  listing(gazetteer.command('search'))
    .description('show the places that a name may mean, and why each matched')
    .argument('<name...>', 'as a text has it')
    .option('-p, --pack <pack>', "use this pack's name tables and gazetteers")
    .option('--near <lat,lon[,km]>', `keep to a circle (default radius: ${DEFAULT_RADIUS_KM} km)`, circle)
    .addOption(new Option('--match <tier>', 'the loosest match to show').choices(TIERS).default('fuzzy'))
    .option('--limit <count>', 'the most places to show', positiveInteger, DEFAULT_LIMIT)
    .action(search);
}

/** A fault in one country does not stop the others. */
async function forEachCountry(countries: string[], act: (country: string) => Promise<void>): Promise<void> {
  const { countriesFolder } = await import('../../gazetteer/countries.ts');
  for (const country of countries) {
    await act(country).catch((error: unknown) => report(unwritable(error, countriesFolder())));
  }
}

async function add(country: string): Promise<void> {
  const { addCountry } = await import('../../gazetteer/online/download.ts');
  const { places, faults } = await addCountry(country, showProgress);
  faults.forEach(report);
  announce('note', `added ${country.toUpperCase()}: ${count(places, 'place')} from GeoNames (CC BY 4.0)`);
}

async function remove(country: string): Promise<void> {
  const { removeCountry } = await import('../../gazetteer/countries.ts');
  removeCountry(country);
  announce('note', `removed ${country.toUpperCase()}`);
}

async function list(flags: ListFlags): Promise<void> {
  const { gazetteerFor } = await import('../gazetteer.ts');
  await print((await gazetteerFor(flags)).sources, SOURCE_COLUMNS, flags);
}

async function search(words: string[], flags: SearchFlags): Promise<void> {
  const pack = flags.pack === undefined ? undefined : await (await import('../../packs/index.ts')).loadPack(flags.pack);
  const name = words.join(' ');
  const { gazetteerFor } = await import('../gazetteer.ts');
  const names = (await gazetteerFor(flags, pack)).names(pack?.names);
  const matches = names.search(name, { tier: flags.match, within: flags.near, limit: flags.limit });
  if (matches.length > 0) return print(matches, MATCH_COLUMNS, flags);
  announce('note', `no place matches "${name}"${pack ? '' : "; --pack tries a pack's endings and spellings too"}`);
  fail();
}

function print<Row>(rows: readonly Row[], columns: readonly Column<Row>[], { format }: ListFlags): Promise<void> {
  const isForPeople = format ? format === 'text' : process.stdout.isTTY;
  return writeText(
    isForPeople ? tabulate(rows, columns, paintFor(process.stdout)) : rows.map((row) => `${JSON.stringify(row)}\n`),
  );
}

function circle(text: string): Circle {
  const [lat, lon, radiusKm = DEFAULT_RADIUS_KM, ...more] = text
    .split(',')
    .map((part) => (part.trim() ? Number(part) : NaN));
  if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && radiusKm > 0 && more.length === 0) return { lat, lon, radiusKm };
  throw new InvalidArgumentError('Give a latitude, a longitude and perhaps a radius in km, such as 53.2,22.1,30.');
}
