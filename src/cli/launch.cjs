#!/usr/bin/env node
/**
 * The installed `rulec`. It runs the command's bundle with the bytecode that the build made of it, which saves a tenth
 * of a short run. A version of V8 that cannot use the bytecode compiles the source, as it otherwise would.
 */
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const filename = join(__dirname, 'bundle.js');
const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: readFileSync(`${filename}.bytecode`),
});
script.runInThisContext()(require, pathToFileURL(join(__dirname, '../shipped.js')).href);
