/** One run of a command over a corpus: opens what the flags name, and writes the results where they say. */
import { basename, extname, join, resolve } from 'node:path';
import type { Analysis } from '../compiler/index.ts';
import { Fault } from '../fault.ts';
import { listFiles, readDocuments, type SourcedDocument } from '../formats/documents.ts';
import { expandFolders } from '../formats/files.ts';
import { OUTPUT_FORMATS } from '../formats/output.ts';
import { describeVersions, type Job, type Result, type WriteOptions } from '../formats/result.ts';
import type { Gazetteer } from '../gazetteer/index.ts';
import { performEach } from '../jobs/stream.ts';
import { faultOf, type Task } from '../jobs/task.ts';
import { jobOf, loadPack, type Pack } from '../packs/index.ts';
import { VERSION } from '../version.ts';
import type { ReportOptions } from '../workbench/report.ts';
import { Abandoned, report, WrongCall } from './exit.ts';
import { Sources, type OutputFile, type Text, writeFiles } from './files.ts';
import { InputProgress } from './input-progress.ts';
import type { RunFlags } from './options.ts';
import { chooseFormat, HTML, TEXT } from './output-formats.ts';
import { writeText } from './output.ts';
import { announce, madePrintable, noPaint, type Paint, paintFor, printable } from './terminal.ts';

export type ResultOf<J extends Job> = Extract<Result, { job: J }>;

/** Shows a result to people, line ends included. Every string in the result is already safe to print. */
export type View<J extends Job> = (result: ResultOf<J>, paint: Paint) => string;

export class Run {
  readonly pack: Pack;
  /** Add to these any other file that the command reads, such as gold or corrections. */
  readonly sources: Sources;
  readonly #inputs: readonly string[];
  readonly #flags: RunFlags;
  readonly #versions: Record<string, string>;
  readonly #progress: InputProgress;
  #gazetteer?: Gazetteer;

  private constructor(inputs: readonly string[], flags: RunFlags, pack: Pack) {
    this.pack = pack;
    this.#inputs = inputs;
    this.#flags = flags;
    this.#progress = new InputProgress(inputs);
    this.#versions = { rulec: VERSION, [`pack ${pack.name}`]: pack.version };
    this.sources = new Sources(pack.files);
    if (flags.output === undefined) return;
    this.sources.add(listFiles(inputs));
    this.sources.refuseToOverwrite(flags.output);
  }

  static async start(inputs: readonly string[], flags: RunFlags): Promise<Run> {
    const { pack, rules, budget, encoding } = flags;
    const named = pack ?? rules;
    if (named === undefined) throw new WrongCall('name a pack with --pack, or a .rules file with --rules');
    return new Run(inputs, flags, await loadPack(named, { rules, budget, encoding }));
  }

  /** The pack's rules as they are written, for the commands that point into them. */
  async rules(): Promise<Analysis> {
    const { analyze } = await import('../compiler/index.ts');
    const { rules, encoding } = this.#flags;
    return analyze(this.pack.rules, { checked: true, encoding: rules === undefined ? undefined : encoding });
  }

  /** Says why a run is about to find nothing. */
  warnUnlessMadeFor(job: Exclude<Job, 'parse'>): void {
    const fitting = jobOf(this.pack);
    if (fitting === job) return;
    const advice =
      fitting === 'parse' ? 'make no clues to a place; see `import "rulec:geo"`' : `are for \`rulec ${fitting}\``;
    announce('warning', `the rules of ${this.pack.name} ${advice}`);
  }

  /** What a page calls the corpus. */
  get title(): string {
    const [first = '-', ...others] = this.#inputs;
    const name = first === '-' ? 'Standard input' : basename(resolve(first));
    return this.#flags.sourceTitle ?? (others.length > 0 ? `${name} and ${others.length} more` : name);
  }

  /** The default gazetteer, the pack's and the user's. Their bad rows are reported. */
  async gazetteer(): Promise<Gazetteer> {
    const { gazetteer: own = [], output } = this.#flags;
    const sources = [...this.pack.gazetteers, ...own];
    if (output !== undefined) {
      this.sources.add(expandFolders(sources, () => true).filter((file) => typeof file === 'string'));
      this.sources.refuseToOverwrite(output);
    }
    const { gazetteerFor } = await import('./gazetteer.ts');
    const gazetteer = await gazetteerFor(this.#flags, this.pack);
    for (const { name, version = '' } of gazetteer.sources) {
      const earlier = this.#versions[`gazetteer ${name}`] as string | undefined;
      this.#versions[`gazetteer ${name}`] = earlier ? `${earlier} ${version}` : version;
    }
    this.#gazetteer = gazetteer;
    return gazetteer;
  }

  /** Bad records are reported and left out. If all are bad, the run ends, and no output is replaced. */
  async *documents(): AsyncGenerator<SourcedDocument> {
    const { inputFormat: format, split = true, encoding, textColumn, idColumn, headwordColumn } = this.#flags;
    const entries = split ? this.pack.entries : { ...this.pack.entries, start: undefined };
    if (this.#inputs.length === 0 && process.stdin.isTTY) announce('note', 'reading standard input; Ctrl-D ends it');

    const options = { format, encoding, textColumn, idColumn, headwordColumn, entries, onSkip: noteOfSkips() };
    if (yield* withoutFaults(readDocuments(this.#inputs, { ...options, onRead: this.#progress.onRead }))) return;
    announce('warning', 'the input holds no documents');
  }

  async allDocuments(): Promise<SourcedDocument[]> {
    const documents = [];
    for await (const document of this.documents()) documents.push(document);
    return documents;
  }

  /** Does something with each document on this thread. A fault is reported, and costs only its document. */
  async *map<Item>(work: (document: SourcedDocument) => Item): AsyncGenerator<Item> {
    const attempt = (document: SourcedDocument): Item | Fault => {
      try {
        return work(document);
      } catch (error) {
        return faultOf(document, error);
      }
    };
    yield* this.#progress.track(withoutFaults(mapEach(this.documents(), attempt)));
  }

  /** Does a task for each document, on as many threads as `--jobs` says. */
  performEach<T extends Task>(
    task: T,
    documents: AsyncIterable<SourcedDocument> = this.documents(),
  ): AsyncIterable<ResultOf<T['job']> | Fault> {
    return performEach(task, documents, this.#flags.jobs);
  }

  /** Faults among the results are reported. `extras` go to the format's writer. */
  async write<J extends Job>(
    job: J,
    outcomes: Iterable<ResultOf<J> | Fault> | AsyncIterable<ResultOf<J> | Fault>,
    view: View<J>,
    extras: Partial<ReportOptions> = {},
  ): Promise<void> {
    const { output = '-' } = this.#flags;
    const format = chooseFormat(job, this.#flags);
    const options = { ...this.#writeOptions(job), ...extras };
    const toScreen = output === '-' && process.stdout.isTTY;
    // On the screen, the results are their own sign of progress.
    const results = toScreen ? withoutFaults(outcomes) : this.#progress.track(withoutFaults(outcomes));

    if (format === TEXT) {
      const paint = output === '-' ? paintFor(process.stdout) : noPaint;
      await this.writeText(mapEach(results, (result) => view(madePrintable(result), paint)));
      if (options.versions) announce('note', describeVersions(options));
    } else if (format === 'brat' && output !== '-' && extname(output) !== '.ann') {
      const { bratFiles } = await import('../formats/write/brat.ts');
      const inFolder = ({ name, text }: { name: string; text: string }): OutputFile => ({
        path: join(output, name),
        text,
      });
      await writeFiles(mapEach(bratFiles(results, options), inFolder), this.sources);
    } else {
      const text =
        format === HTML
          ? (await import('../workbench/report.ts')).writeReport(results, { ...this.#reportOptions(), ...options })
          : (await OUTPUT_FORMATS[format].load())(results, options);
      await this.writeText(toScreen ? mapEach(text, printable) : text);
    }
  }

  /** To `-o`, or else standard output. */
  writeText(text: Text): Promise<void> {
    return writeText(text, this.#flags.output, this.sources);
  }

  #reportOptions(): Omit<ReportOptions, keyof WriteOptions> {
    return { title: this.title, pack: this.pack, gazetteer: this.#gazetteer };
  }

  #writeOptions(job: Job): WriteOptions {
    const { source } = this.pack;
    const { areas, recordVersions, sourceTitle = source?.title, sourceYear = source?.year } = this.#flags;
    const versions = recordVersions ? this.#versions : undefined;
    return { job, areas, versions, source: { ...source, title: sourceTitle, year: sourceYear } };
  }
}

/** Speaks once for each extension, since a folder may hold a scan beside each page. */
function noteOfSkips(): (file: string) => void {
  const told = new Set<string>();
  return (file) => {
    const extension = extname(file).toLowerCase();
    if (!told.has(extension)) announce('note', `${file}: passed over, like any other file with its extension`);
    told.add(extension);
  };
}

/** Reports the faults and passes the rest on. Returns how many that was, and throws if there were only faults. */
async function* withoutFaults<Item>(
  items: Iterable<Item | Fault> | AsyncIterable<Item | Fault>,
): AsyncGenerator<Item, number> {
  let [good, bad] = [0, 0];
  for await (const item of items) {
    if (item instanceof Fault) {
      bad++;
      report(item);
    } else {
      good++;
      yield item;
    }
  }
  if (good === 0 && bad > 0) throw new Abandoned();
  return good;
}

async function* mapEach<From, To>(items: AsyncIterable<From>, change: (item: From) => To): AsyncGenerator<To> {
  for await (const item of items) yield change(item);
}
