/** Turns the types of the YAML files that users write, and of the workbench's requests, into their JSON Schemas. */
import { createGenerator } from 'ts-json-schema-generator';
import { allowIncludes, type Schema } from '../../src/packs/includes.ts';
import { shipped } from '../../src/shipped.ts';
import { generate } from '../output.ts';

const SCHEMAS = [
  { name: 'pack', path: 'src/packs/pack-file.ts', type: 'PackFile', adapt: allowIncludes },
  { name: 'corrections', path: 'src/corrections/schema.ts', type: 'CorrectionsFile' },
  { name: 'workbench', path: 'src/workbench/protocol.ts', type: 'Request' },
];

for (const { name, path, type, adapt } of SCHEMAS) {
  const generator = createGenerator({
    path: shipped(path),
    tsconfig: shipped('tsconfig.json'),
    skipTypeCheck: true,
    expose: 'none',
    topRef: false,
  });
  const schema = generator.createSchema(type) as Schema;
  generate(`schemas/${name}.schema.json`, `${JSON.stringify(adapt ? adapt(schema) : schema, null, 2)}\n`);
}
