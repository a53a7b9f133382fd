/** The options that `geoparse` and `evaluate` share. */
import { type Command, InvalidArgumentError } from 'commander';
import { type Construction, CONSTRUCTIONS } from '../geoparse/geocode/geoparsed.ts';
import type { GeoparseOptions } from '../geoparse/geoparse.ts';
import { report } from './exit.ts';
import { repeated, type RunFlags, wholeNumber } from './options.ts';
import type { Run } from './run.ts';

const SERVICES = ['geonames', 'wikidata'] as const;

export interface GeoparseFlags extends RunFlags {
  readonly names?: readonly string[];
  readonly without?: readonly Construction[];
  readonly seed?: number;
  readonly lookUp?: readonly (typeof SERVICES)[number][];
  readonly geonamesUser?: string;
  readonly contact?: string;
}

export function addNames(command: Command): Command {
  return command.option(
    '--names <file>',
    'names that are places or are not, such as `rulec learn` lists (repeatable)',
    repeated,
  );
}

export function addGeoparsing(command: Command): Command {
  return addNames(command.optionsGroup('Geoparsing:'))
    .option('--without <constructions>', `make no candidates by ${CONSTRUCTIONS.join(', ')}`, someOf(CONSTRUCTIONS))
    .option('--seed <number>', 'for the method random (default: 0)', wholeNumber)
    .option('--look-up <services>', `also send the names to ${SERVICES.join(', ')}, over the network`, someOf(SERVICES))
    .option('--geonames-user <name>', 'your GeoNames account (default: $RULEC_GEONAMES_USER)')
    .option('--contact <address>', 'where Wikidata can reach you (default: $RULEC_CONTACT)')
    .optionsGroup('Options:');
}

export async function geoparseOptionsOf(flags: GeoparseFlags, run: Run): Promise<GeoparseOptions> {
  const { names: lists = [], encoding, without, seed, lookUp: services, geonamesUser, contact } = flags;
  const { lookUpOnline } = await import('../gazetteer/index.ts');
  const { readNameList } = await import('../geoparse/tag/index.ts');
  run.sources.add(lists);
  const online = { geonamesUser, contact, language: run.pack.source?.language, onFault: report };
  return {
    names: lists.flatMap((file) => readNameList(file, encoding)),
    without,
    seed,
    onFault: report,
    lookUp: services && ((names) => lookUpOnline(names, { ...online, services })),
  };
}

/** Reads a list with commas, of an option that may also be repeated. */
function someOf<Choice extends string>(
  choices: readonly Choice[],
): (text: string, earlier?: readonly Choice[]) => Choice[] {
  return (text, earlier = []) => {
    const chosen = text.split(',').map((word) => {
      const choice = choices.find((each) => each === word.trim().toLowerCase());
      if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
      return choice;
    });
    return [...new Set([...earlier, ...chosen])];
  };
}
