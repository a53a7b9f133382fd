/** Builds the shipped packs, so that loading one needs neither the compiler nor a YAML parser. */
import { rmSync } from 'node:fs';
import { buildPack } from '../../src/packs/build.ts';
import { shippedPackFile, shippedPacks } from '../../src/packs/find.ts';
import { builder, BUILDER_FILE, portable } from '../../src/packs/store.ts';
import { shipped } from '../../src/shipped.ts';
import { generate } from '../output.ts';

rmSync(shipped('generated/packs'), { recursive: true, force: true });
for (const name of shippedPacks()) generate(`packs/${name}.json`, portable(buildPack({ file: shippedPackFile(name) })));
generate(BUILDER_FILE, builder());
