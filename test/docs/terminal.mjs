/** Loaded before `rulec`: makes the test's transcript pass for a terminal without colours. A pipe stays a pipe. */
import { fstatSync } from 'node:fs';
import process from 'node:process';

if (fstatSync(1).ino === fstatSync(2).ino) Object.assign(process.stdout, { isTTY: true, hasColors: () => false });
