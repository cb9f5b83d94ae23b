import { expect, test } from 'vitest';
import { Lines } from './lines.ts';
import { Quoter } from './quote.ts';

/** Quotes the place that `▸` marks. */
function quote(marked, cause, { file = 'game.ts', kind = 'step', argument } = {}) {
  const text = marked.replace('▸', '');
  const source = { file, ...new Lines(text).positionOf(marked.indexOf('▸')) };
  return new Quoter(text, file).quote([{ source, kind, cause, argument }]);
}

test.each([
  ['per-frame', '▸x += 2', 'x += 2 * dt * 60'],
  ['per-frame', '▸this.body!.y -= a + b', 'this.body!.y -= (a + b) * dt * 60'],
  ['per-frame', '▸hp = Math.min(100, hp + 0.04)', 'hp = Math.min(100, hp + 0.04 * dt * 60)'],
  ['per-frame', '▸x = (x + 3) % W', 'x = (x + 3 * dt * 60) % W'],
  ['per-frame', 'const next = ▸x + v; if (ok) x = next', 'next = x + v * dt * 60'],
  ['per-frame', 'const next = x + v; if (ok) ▸x = next', 'next = x + v * dt * 60'],
  ['per-frame', 'ship.setX(▸ship.x + 2)', 'ship.setX(ship.x + 2 * dt * 60)'],
  ['per-frame-friction', 'v.x *= 0.9; ▸v.z *= 0.9', 'v.z *= 0.9 ** (dt * 60)'],
  ['per-frame-friction', '▸v *= 1 - drag', 'v *= (1 - drag) ** (dt * 60)'],
  ['per-frame-friction', '▸v = (v + a * dt) * k', 'v = (v + a * dt) * k ** (dt * 60)'],
  ['per-frame-friction', '▸v -= v * 0.02', 'v -= v * (1 - 0.98 ** (dt * 60))'],
  ['per-frame-easing', '▸x += (goal - x) * 0.1', 'x += (goal - x) * (1 - 0.9 ** (dt * 60))'],
  ['per-frame-easing', '▸x -= (x - g) / 8', 'x -= (x - g) * (1 - (1 - 1 / 8) ** (dt * 60))'],
  ['per-frame-easing', '▸x = lerp(x, g, k)', 'x = lerp(x, g, 1 - (1 - k) ** (dt * 60))'],
  [
    'per-frame-easing',
    '▸x = x * 0.8 + g * 0.2',
    'x = x * 0.8 ** (dt * 60) + g * (1 - 0.8 ** (dt * 60))',
  ],
  ['frame-counter', '▸cooldown -= 1', 'cooldown -= dt * 60'],
  ['frame-counter', '▸timer++', 'timer += dt * 60'],
  ['frame-counter', 'if (++▸n % 45 === 0) spawn()', '(n += dt * 60) % 45 < dt * 60'],
  ['rounding', '▸x += Math.round(240 * dt)', 'x += 240 * dt'],
])('mends %s in %s', (cause, code, rewrite) => {
  expect(quote(`function tick(dt: number) { ${code} }`, cause).rewrite).toBe(rewrite);
});

test.each([
  [
    'per-frame-easing',
    'camera.position.▸lerp(goal, 0.1)',
    1,
    'camera.position.lerp(goal, 1 - 0.9 ** (dt * 60))',
  ],
  ['per-frame-friction', 'v.▸multiplyScalar(drag)', 0, 'v.multiplyScalar(drag ** (dt * 60))'],
  ['per-frame', 'mesh.▸translateZ(-0.2)', undefined, 'mesh.translateZ(-0.2 * dt * 60)'],
  ['per-frame', 'ship.▸moveBy(2, 0)', undefined, 'ship.moveBy(2 * dt * 60, 0)'],
  ['frame-counter', 'world.▸Step(1/60, 8, 3)', undefined, 'world.Step(dt, 8, 3)'],
  ['per-frame', 'Engine.▸update(engine, 16.67)', undefined, 'Engine.update(engine, dt * 1000)'],
  ['per-frame', 'world.▸solve(8, 3)', undefined, undefined],
  ['per-frame', 'controls.▸update()', undefined, undefined],
])('mends %s in the call %s', (cause, code, argument, rewrite) => {
  expect(quote(code, cause, { kind: 'call', argument }).rewrite).toBe(rewrite);
});

test('quotes a script in a page, by the lines of the page', () => {
  const page = '<p>Hi</p>\r\n<script>\r\nlet x = 0;\r\nfunction f() { ▸x += 1.5; }\r\n</script>';
  expect(quote(page, 'per-frame', { file: 'index.html' })).toMatchObject({
    line: 4,
    column: 16,
    code: 'x += 1.5',
    excerpt: { firstLine: 2, mark: { start: 15, length: 8 } },
  });
});

test('shows only a little of a minified line', () => {
  const filler = 'f(1);'.repeat(100);
  const { excerpt, code } = quote(`${filler}▸e.x*=.9;${filler}`, 'per-frame-friction', {
    file: 'a.js',
  });
  const [line] = excerpt.lines;
  expect(line).toMatch(/^….{100,120}…$/);
  expect(line.substr(excerpt.mark.start, excerpt.mark.length)).toBe(code);
});

test('quotes the rest of the line from a language that it cannot parse', () => {
  expect(quote('def tick\n  ▸x += 2 # ?\nend', 'per-frame', { file: 'game.rb' })).toMatchObject({
    code: 'x += 2 # ?',
    rewrite: undefined,
  });
});
