import type { Command } from 'commander';
import { Fault } from '../../fault.ts';
import type { Annotation } from '../../geoparse/tag/annotations.ts';
import type { LearntName } from '../../geoparse/tag/learn.ts';
import { Abandoned, report, WrongCall } from '../exit.ts';
import { Sources } from '../files.ts';
import { addGazetteer, addPack, encodingName, outputPath, repeated, type RunFlags, startRun } from '../options.ts';
import { writeText } from '../output.ts';
import { announce, printable } from '../terminal.ts';

interface Flags extends RunFlags {
  readonly texts?: readonly string[];
  readonly placeType?: readonly string[];
}

export default function (program: Command): void {
  const command = program
    .command('learn')
    .description('make a list of accepted and rejected names from your annotations')
    .argument('<annotations...>', 'tables, brat .ann files, or folders of .ann files')
    .option('-o, --output <file>', 'write the list here, as CSV for geoparse --names', outputPath)
    .option('--place-type <label>', 'another label that marks places (repeatable)', repeated)
    .option(
      '--texts <path>',
      'the annotated texts: also reject what --pack tags and you did not (repeatable)',
      repeated,
    )
    .option('--encoding <name>', 'of tables and texts, if not UTF-8', encodingName);
  addGazetteer(addPack(command)).action(async (paths: string[], flags: Flags) => {
    if (!flags.texts && (flags.pack ?? flags.rules ?? flags.gazetteer)) {
      throw new WrongCall('a pack, rules and gazetteers are of use only with --texts');
    }
    const { annotationFiles, readAnnotations } = await import('../../geoparse/tag/annotations.ts');
    const { nameListRows } = await import('../../geoparse/tag/name-list.ts');
    const { writeRows } = await import('../../formats/write/csv.ts');
    const sources = new Sources(annotationFiles(paths).filter((file) => typeof file === 'string'));
    if (flags.output !== undefined) sources.refuseToOverwrite(flags.output);

    const annotations = await readAnnotations(paths, {
      placeTypes: flags.placeType,
      encoding: flags.encoding,
      onFault: report,
      onUnknownType: (type) =>
        announce('note', `"${type}" is passed over; if it marks places, name it with --place-type`),
    });
    const names = flags.texts ? await learnInTexts(annotations, flags.texts, flags) : await learnAlone(annotations);
    if (names.length === 0) {
      throw process.exitCode ? new Abandoned() : new Fault('the annotations give no name a verdict');
    }

    const toScreen = (flags.output ?? '-') === '-' && process.stdout.isTTY;
    const rows = nameListRows(names).map((row) => (toScreen ? row.map((cell) => printable(String(cell))) : row));
    await writeText(writeRows(rows), flags.output, sources);
    const accepted = names.filter(({ verdict }) => verdict === 'place').length;
    announce('note', `${accepted} accepted and ${names.length - accepted} rejected`);
  });
}

async function learnAlone(annotations: readonly Annotation[]): Promise<LearntName[]> {
  const { learnNames } = await import('../../geoparse/tag/learn.ts');
  const textless = annotations.find(({ text }) => text === undefined);
  if (textless) report(new Fault('rows with offsets and no text, like this, need --texts', textless.whereabouts));
  return learnNames(annotations.flatMap(({ text, ...rest }) => (text === undefined ? [] : { ...rest, text })));
}

async function learnInTexts(
  annotations: readonly Annotation[],
  texts: readonly string[],
  flags: Flags,
): Promise<LearntName[]> {
  const run = await startRun(texts, flags);
  const { anchor } = await import('../../geoparse/tag/gold.ts');
  const { tag } = await import('../../geoparse/tag/index.ts');
  const { learnNamesInTexts } = await import('../../geoparse/tag/learn.ts');
  const documents = await run.allDocuments();
  const tagged = tag(documents, run.pack, await run.gazetteer(), { onFault: report });
  return learnNamesInTexts(anchor(annotations, documents, report), tagged);
}
