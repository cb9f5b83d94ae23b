import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Hooks } from '../instruments/state/hooks.ts';
import { HOOKS, unmarked } from '../instruments/state/marks.ts';
import { StepRecorder } from '../instruments/state/step-recorder.ts';
import { Edited } from './edits.ts';
import { instrument } from './instrument.ts';

function rewrite(source) {
  const shapes = [];
  const edits = instrument(source, 0, {
    addStep: (_offset, shape) => shapes.push(shape) - 1,
    addFunction: () => 0,
  });
  return { edited: new Edited(source, edits), shapes };
}

/** Everything that a program does which could be seen: each get, set and call, and how it ends. */
function outcome(code) {
  const log = [];
  const hooks = new Hooks();
  hooks.listeners.push(new StepRecorder());
  const note = (...what) => log.push(what.map(String).join(' '));
  try {
    runInNewContext(code, { [HOOKS]: hooks, note });
  } catch (error) {
    log.push(error.name);
  }
  return log;
}

const WORLD = `
var g = 1, i = 0, text = '7', big = 5n
let held = 2
const list = [1, 2, 3], frozen = Object.freeze({ x: 1 }), plain = { x: 1, y: '3px', in: { x: 4 } }
const key = { toString() { return 'x' } }
const spy = {
  v: 3,
  get x() { note('get'); plain.x += 1; return this.v },
  set x(v) { note('set', v); list[0]++; this.v = v },
  setX(v) { this.x = v },
}
const pick = (o) => (note('pick'), g++, o)
const lerp = (a, b, k) => (note('lerp', a, b, k), a + (b - a) * k)
`;

const target = fc.constantFrom(
  ...'g held outer text big i plain.x plain.y plain.in.x spy.x frozen.x this.#own'.split(' '),
  ...'pick(spy).x list[i++%3] list[i] spy[key] (plain).x (g) spy["x"] missing plain.no.x'.split(
    ' ',
  ),
  'list[g, 1]',
  'plain /* *% */\n .x',
);
const { expression } = fc.letrec((tie) => {
  const inner = tie('expression').map((code) => `(${code})`);
  const value = fc.oneof(target, inner, fc.constantFrom('2', '0.5', '-0', '"s"', '1n', 'local'));
  const shaped = (...shapes) =>
    fc
      .tuple(fc.constantFrom(...shapes), target, value, value)
      .map(([shape, t, a, b]) => shape.replace(/[TAB]/g, (hole) => ({ T: t, A: a, B: b })[hole]));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      target,
      shaped('T++', 'T--', '++T', '--T', 'A/T++', 'typeof--T', 'T++ + ++T', '-T--'),
      shaped('T+=A', 'T -= A - B', 'T *= A + B', 'T /= A', 'T **= A', 'T += T += A', 'T %= A'),
      shaped('T = T + A', 'T = A + T', 'T = (T + A) * B', 'T = Math.min(A, T + B) % 9'),
      shaped('T += (A - T) * B', 'T = T * 0.9 + A * 0.1', 'T = lerp(T, A, B)', 'T -= (T - A) / B'),
      shaped('T += Math.round(A)', 'T = parseInt(T) + A + "px"', 'T = A ? T + 1 : T - B'),
      shaped(
        'plain.x = spy.x + A',
        'list.map((n) => n * A)',
        '({ x: spy.x - A }).x',
        'spy.setX(spy.x + A)',
        '(() => T += A)()',
        '((p = T++) => p)()',
        'T = (T || 0) + A',
      ),
    ),
  };
});
const statement = fc
  .tuple(
    fc.constantFrom(
      'E',
      'note(E)',
      'E\n;[1].map(note)',
      'if (g) E\nelse note("else")',
      'for (let n = 0; n < 2; n++, E);',
      '{ const gap = 9 - T; T = T + gap * 0.5 }',
      '{ const next = T + 1; if (g) T = next; T = next }',
      '{ const gap = spy.x - T; spy.x = 1 + gap; T += gap * 0.5 }',
      '{ let outer = 0; outer += 1; note(outer) }',
      'T++\n[1].map(note)',
      'note((function () { return++g })())',
    ),
    expression,
    target,
  )
  .map(([shape, e, t]) => shape.replace(/[ET]/g, (hole) => (hole === 'E' ? e : t)));
const program = fc.tuple(fc.array(statement, { maxLength: 6 }), fc.boolean()).map(
  ([statements, isStrict]) => `${WORLD}
  function make(outer) {
    ${isStrict ? '"use strict"' : ''}
    class Thing {
      #own = 1
      run(local) {
        ${statements.map((code) => `try { ${code} } catch (error) { note(error.name) }`).join('\n')}
        note(outer, this.#own)
      }
    }
    try { frozen.x += 1; note('sloppy') } catch { note('strict') }
    return new Thing()}
  const thing = make(5); thing.run(1); thing.run(2)
  note(g, i, text, big, held, list, spy.v, JSON.stringify(plain), 1 / g)`,
);

describe('rewritten code', () => {
  test('does all that the original does, in the same order', () => {
    fc.assert(
      fc.property(program, (source) => {
        const expected = outcome(source);
        fc.pre(expected[0] !== 'SyntaxError');
        expect(expected.length).toBeGreaterThan(3);
        expect(outcome(rewrite(source).edited.text)).toEqual(expected);
      }),
      { numRuns: 600 },
    );
  });

  test('keeps its line numbers, and turns back into the original', () => {
    fc.assert(
      fc.property(program, (source) => {
        fc.pre(outcome(source)[0] !== 'SyntaxError');
        const { edited } = rewrite(source);
        expect(edited.text).not.toBe(source);
        expect(edited.text.split('\n')).toHaveLength(source.split('\n').length);
        expect(unmarked(edited.text)).toBe(source);
        const last = 'JSON.stringify';
        expect(edited.sourceOffset(edited.text.indexOf(last))).toBe(source.indexOf(last));
      }),
    );
  });

  test('leaves asm.js, text and short-lived locals alone', () => {
    const source = `function a(n, o) { for (let i = 0; i < n; i++) n += i; o.text += 'x'; o.x = n * Math.sign(o.x) }
      function b() { 'use asm'; var x = 0; function c() { x = x + 1 | 0 } }`;
    expect(rewrite(source).shapes).toEqual([]);
  });
});

test.each([
  ['o.x += 2', { form: 'sum', isHelper: false }],
  ['o.x += by', { form: 'sum', isHelper: true, argument: 1 }],
  ['o.x += by.x', { isHelper: true, argument: undefined }],
  ['o.x += o.vx', { isHelper: false }],
  ['o.x = (o.x + 3 * by) * 0.9', { form: 'product' }],
  ['o.x += (by.x - o.x) * k', { form: 'easing', isHelper: true, argument: 2 }],
  ['const gap = by - o.x; o.x = o.x + gap / 8', { form: 'easing' }],
  ['o.x = o.x * 0.9 + by * 0.1', { form: 'easing' }],
  ['o.x = MathUtils.lerp(o.x, by, 0.1)', { form: 'easing' }],
  ['o.x = Math.min(100, o.x + 0.04)', { form: 'sum' }],
  ['o.x -= Math.ceil(by)', { isRounded: true }],
  ['o.setX(o.x + 2)', { form: 'sum' }],
  ['if (++o.n % 45 === 0) by()', { period: 45 }],
])('reads the shape of %s', (code, shape) => {
  expect(rewrite(`function f(o, by, k) { ${code}; use(by, k) }`).shapes).toMatchObject([shape]);
});
