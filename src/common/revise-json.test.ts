import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviseJson } from './revise-json.ts';
import { parseCommented } from './versioned.ts';

test('changes only what differs', () => {
  const text = `// Ours
{
  "game": "dist", // built by CI
  "seconds": 4,
  "list": [
    // The first
    { "name": "a" },
    { "name": "b" }, // the last
  ]
}
`;
  expect(reviseJson(text, { game: 'www', list: [{ name: 'b' }, 3], caps: 30 })).toBe(`// Ours
{
  "game": "www", // built by CI
  "list": [
    // The first
    { "name": "b" }, // the last
    3,
  ],
  "caps": 30,
}
`);
});

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, 'a,', null),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('any text comes to hold any value', () => {
  const layouts = [
    (one) => JSON.stringify(one),
    (one) => JSON.stringify(one, null, 2).replaceAll('\n', ' // note\n'),
    (one) => JSON.stringify(one, null, '\t').replace(/\n(?=\s*[}\]])/g, ' /* , */,\r\n'),
  ];
  fc.assert(
    fc.property(value, value, fc.constantFrom(...layouts), (before, after, layOut) => {
      const revised = reviseJson(layOut({ a: before }), { a: after });
      expect(parseCommented('a.json', revised)).toEqual({ a: after });
    }),
    { numRuns: 1000 },
  );
});
