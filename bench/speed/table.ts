/** Prints costs a line at a time, as they come. */
import type { Cost } from './process.ts';

const LABEL_WIDTH = 46;
const CELL_WIDTH = 10;

function printLine(label: string, cells: readonly string[]): void {
  console.log(label.padEnd(LABEL_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join(''));
}

export function printHeading(title: string): void {
  printLine(`\n${title}`.padEnd(LABEL_WIDTH + 1), ['wall s', 'CPU s', 'x start', 'x tenth', 'peak MB']);
}

/** `start` is the cost of `node -e 0`, and `tenth` that of a tenth of the input. */
export function printCost(label: string, { wallMs, cpuMs, peakMb }: Cost, start: Cost, tenth?: Cost): void {
  const seconds = [wallMs, cpuMs].map((ms) => (ms / 1000).toFixed(2));
  const ratios = [start, tenth].map((other) => (other ? (wallMs / other.wallMs).toFixed(1) : ''));
  printLine(`  ${label}`, [...seconds, ...ratios, peakMb.toFixed()]);
}

export function printRatio(label: string, cost: Cost, other: Omit<Cost, 'peakMb'>): void {
  printLine(
    `  ${label}`,
    [cost.wallMs / other.wallMs, cost.cpuMs / other.cpuMs].map((ratio) => `${ratio.toFixed(1)}x`),
  );
}
