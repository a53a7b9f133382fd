import { describe, expect, it } from 'vitest';
import { parseYaml } from '../../src/formats/yaml.ts';

const stop = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };
const schema = {
  type: 'object',
  additionalProperties: false,
  properties: {
    version: { const: 1 },
    start: { type: 'string', format: 'regex' },
    region: { type: 'object', properties: { north: { type: 'number', maximum: 90 } } },
    stops: { type: 'array', items: { anyOf: [{ type: 'string' }, stop] } },
  },
};
const read = (text) => parseYaml(text, 'a.yaml', { schema, version: 1 });

describe('checked YAML', () => {
  it('gives the value, and where each part of it stands', () => {
    const { value, whereIs } = read('# Stops\r\nstops:\r\n  - Kut\r\n  - name: Amara\r\n');
    expect(value).toEqual({ stops: ['Kut', { name: 'Amara' }] });
    expect(whereIs(['stops', 1, 'name'])).toEqual({ file: 'a.yaml', line: 4, column: 5 });
  });

  it.each([
    ['regoin: {}', 'a.yaml:1:1: this file has no setting "regoin"; did you mean "region"?'],
    ['colour: red', 'a.yaml:1:1: this file has no setting "colour"; it has version, start, region, stops'],
    ['region:\n  north: far', 'a.yaml:2:3: region.north must be a number, not "far"'],
    ['region:\n  north: 152', 'a.yaml:2:3: region.north must be <= 90'],
    ['stops:', 'a.yaml:1:1: stops must be a list, but is empty'],
    ['stops:\n  - Kut\n  - {}', 'a.yaml:3:5: this item lacks "name"'],
    ['start: "(a"', 'a.yaml:1:1: start must be a regular expression, not "(a"'],
    ['- 1', 'a.yaml:1:1: this file must be a mapping (key: value), not a list'],
    ['start: a\nstart: b', 'a.yaml:2:1: Map keys must be unique'],
    ['version: 2\nnovelty: 1', 'a.yaml:1:1: this file is in format 2, and this rulec reads up to 1; update rulec'],
  ])('says what is wrong in %j', (text, message) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ message }));
  });

  it('reports every fault at once, in the order of the lines', () => {
    expect(() => read('stops: 3\nstart: 4')).toThrow(/^a.yaml:1:1: stops .*\na.yaml:2:1: start /);
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`);
    expect(() => read(['a0: &a0 x', ...levels].join('\n'))).toThrow(/^a.yaml: Excessive alias count/);
  });
});
