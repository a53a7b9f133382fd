import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Reads `[DATA-FOLDER] [SECTION...]`, in any order. Exits with the usage if the folder is not the data's. */
export function readOperands(script: string, sections: readonly string[]): { data: string; wanted: string[] } {
  const operands = process.argv.slice(2);
  const data = operands.find((operand) => !sections.includes(operand)) ?? '../shared/data';
  if (!existsSync(join(data, 'sgkp'))) {
    console.error(
      `${data} is not the data folder.\nUsage: npm run ${script} -- DATA-FOLDER [${sections.join('|')}]...`,
    );
    process.exit(2);
  }
  return { data, wanted: operands.filter((operand) => sections.includes(operand)) };
}
