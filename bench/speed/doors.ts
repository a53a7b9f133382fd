/** Every command and library call, as a whole process, on a small, a usual and a ten times larger input. */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OUTPUT_FORMATS } from '../../src/formats/output.ts';
import { cacheFolder } from '../../src/gazetteer/store/cache.ts';
import { readCascade } from './cascade.ts';
import { readCorpus } from './corpus.ts';
import { Inputs } from './inputs.ts';
import { child, type Cost, rulec, Runner } from './process.ts';
import { printCost, printHeading, printRatio } from './table.ts';
import { race } from './race.ts';

/** The entries of one volume, as in Jaśkiewicz's paper. */
const VOLUME = 8_300;
const CHAPTER = 1_000;
const CASCADE = 300;
const COUNTRY_ROWS = 50_000;
const MOST_ENTRIES = 250_000;
const MOST_ROWS = 5_000_000;

/** Reading is all that a run with this pack does. It takes each line of a text file for an entry. */
const READER_PACK = {
  'none.rules': 'none <- "xqzew"\n',
  'none.yaml': 'version: 1\nrules: none.rules\nentries: { start: . }\n',
};

export class Doors {
  readonly #data: string;
  readonly #inputs: Inputs;
  readonly #runner: Runner;
  /** Its cache starts empty. */
  readonly #indexer: Runner;
  readonly #gazetteer: string[];

  private constructor(data: string, scratch: string, inputs: Inputs) {
    this.#data = data;
    this.#inputs = inputs;
    this.#runner = new Runner(scratch, cacheFolder());
    this.#indexer = new Runner(scratch, join(scratch, 'cache'));
    this.#gazetteer = ['--gazetteer', resolve(data, 'gazetteer')];
  }

  static async open(data: string, scratch: string): Promise<Doors> {
    return new Doors(data, scratch, await Inputs.open(data, scratch));
  }

  compile(): void {
    this.#scale('compile', 'rules', CASCADE, (count) => rulec('compile', this.#inputs.rules(count), '-o', '-'));
  }

  parse(): void {
    this.#scale('parse', 'entries', VOLUME, (count) => rulec('parse', this.#inputs.entries(count), '-p', 'sgkp'));
  }

  async locate(): Promise<void> {
    this.#scale('locate', 'entries', VOLUME, (count) => this.#locate(count));
    const [oneThread, automatic] = [['-j', '1'], []].map((jobs) =>
      this.#runner.once(this.#locate(3 * VOLUME, ...jobs)),
    );
    printRatio(`${3 * VOLUME} entries, speed-up by threads`, oneThread, automatic);
    this.#print(
      '1 entry, default gazetteer',
      this.#runner.best(rulec('locate', this.#inputs.entries(1), '-p', 'sgkp')),
    );
    const alone = this.#runner.once(this.#locate(VOLUME, '-j', '1'));
    await this.#besideWink(`${VOLUME} entries, one thread`, alone, this.#inputs.entries(VOLUME));
  }

  async geoparse(): Promise<void> {
    const { realDays } = this.#inputs;
    const [, usual] = this.#scale('geoparse', 'days', realDays, (count) =>
      rulec('geoparse', this.#inputs.days(count), '-p', 'svoboda', ...this.#gazetteer),
    );
    await this.#besideWink('two diaries', usual, this.#inputs.days(realDays));
  }

  coverage(): void {
    this.#scale('coverage', 'entries', VOLUME, (count) => rulec('coverage', this.#inputs.entries(count), '-p', 'sgkp'));
  }

  gazetteer(): void {
    printHeading('gazetteer');
    const [usual, large] = [COUNTRY_ROWS, 10 * COUNTRY_ROWS];
    this.#index(3);
    this.#index(large, this.#index(usual));
    this.#print(`search, ${large} rows, cached`, this.#indexer.best(this.#search(large)));
  }

  readers(): void {
    const [, pack] = Object.entries(READER_PACK).map(([name, text]) => this.#inputs.file(name, [text]));
    for (const layout of ['jsonl', 'json', 'csv', 'xml', 'txt'] as const) {
      this.#scale(`read .${layout}`, 'entries', VOLUME, (count) =>
        rulec('parse', this.#inputs.entries(count, layout), '-p', pack),
      );
    }
    this.#scale('read a folder', 'files', CHAPTER, (count) => rulec('parse', this.#inputs.folder(count), '-p', pack));
  }

  writers(): void {
    const [entries, located] = [this.#inputs.entries(CHAPTER), this.#inputs.file('located.jsonl', [])];
    this.#runner.once(this.#locate(CHAPTER, '-o', located));
    for (const format of Object.keys(OUTPUT_FORMATS)) {
      this.#scale(`write ${format}`, 'entries', VOLUME, (count) =>
        child('writer', format, String(count), entries, located),
      );
    }
  }

  report(): void {
    this.#scale('locate --format html', 'entries', CHAPTER, (count) => this.#locate(count, '-f', 'html'));
  }

  library(): void {
    const inputs = this.#inputs;
    this.#scale('compile()', 'rules', CASCADE, (count) => child('library', 'compile', inputs.rules(count)));
    for (const call of ['parse', 'locate']) {
      this.#scale(`${call}()`, 'entries', CHAPTER, (count) => child('library', call, inputs.entries(count)));
    }
    this.#scale('geoparse()', 'days', inputs.realDays, (count) => child('library', 'geoparse', inputs.days(count)));
  }

  /** The largest inputs for which a bound on memory is stated. */
  extremes(): void {
    printHeading('extremes');
    const parse = rulec('parse', this.#inputs.entries(MOST_ENTRIES), '-p', 'sgkp');
    this.#print(`parse, ${MOST_ENTRIES} entries`, this.#runner.once(parse));
    this.#runner.once(this.#locate(CHAPTER));
    this.#print(`locate, ${MOST_ENTRIES} entries`, this.#runner.once(this.#locate(MOST_ENTRIES)));
    this.#index(MOST_ROWS);
  }

  #locate(count: number, ...options: string[]): string[] {
    return rulec('locate', this.#inputs.entries(count), '-p', 'sgkp', ...this.#gazetteer, ...options);
  }

  #search(rows: number): string[] {
    const dump = this.#inputs.dump(rows);
    const [, name] = readFileSync(this.#inputs.dump(3), 'utf8').split('\t');
    return rulec(
      'gazetteer',
      'search',
      name,
      '-p',
      'sgkp',
      '--no-default-gazetteer',
      '-g',
      dump,
      '-g',
      this.#inputs.dump(3),
    );
  }

  /** The first search of a dump indexes its places, and their names under each of the pack's spellings. */
  #index(rows: number, tenth?: Cost): Cost {
    return this.#print(`index ${rows} rows`, this.#indexer.once(this.#search(rows)), tenth);
  }

  #scale(title: string, unit: string, usual: number, argsFor: (count: number) => string[]): Cost[] {
    printHeading(title);
    // This fills the caches of packs and gazetteers.
    this.#runner.once(argsFor(1));
    const costs: Cost[] = [];
    for (const count of [1, usual, 10 * usual]) {
      costs.push(
        this.#print(`${unit}: ${count}`, this.#runner.best(argsFor(count)), count > usual ? costs[1] : undefined),
      );
    }
    return costs;
  }

  #print(label: string, cost: Cost, tenth?: Cost): Cost {
    printCost(label, cost, this.#runner.start, tenth);
    return cost;
  }

  /** wink-nlp is warm and only matches; our process starts, loads, reads and writes too. */
  async #besideWink(label: string, cost: Cost, file: string): Promise<void> {
    const documents = await readCorpus('', [file]);
    const [{ cpuMs }] = await race([{ peer: 'wink', cascade: readCascade(this.#data, CASCADE) }], documents);
    printRatio(`${label}, over wink-nlp`, cost, { wallMs: cpuMs, cpuMs });
  }
}
