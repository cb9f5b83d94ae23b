import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { HOOKS } from '../instruments/state/marks.ts';
import { Codebase } from './codebase.ts';
import { Rewrites } from './rewrites.ts';

const ORIGIN = 'http://game.invalid';
const SOURCE = '// A ship.\nexport function fly(ship: { x: number }) {\n  ship.x += 2;\n}\n';
const built = (sourcefile) =>
  transformSync(SOURCE, { loader: 'ts', minify: true, sourcemap: true, sourcefile });

/** Serves one file, and gives what the browser gets and where its first step was written. */
async function serve(path, body, { files = {}, mapUrl } = {}) {
  const codebase = new Codebase(ORIGIN, async (url) => files[url.replace(ORIGIN, '')]);
  const read = async () => Buffer.from(body);
  const bytes = await codebase.rewrite({
    url: ORIGIN + path,
    isPage: path.endsWith('/'),
    mapUrl,
    read,
  });
  const site = Number(new RegExp(`${HOOKS}\\.write\\( *(\\d+)`).exec(String(bytes))?.[1]);
  await codebase.resolve({ sites: [site], callers: [], places: [] }, true);
  return { bytes, site, code: codebase.code, source: codebase.code.sites[site]?.source };
}

const { code, map } = built('../../src/ship.ts');
const inline = `data:application/json;base64,${Buffer.from(map).toString('base64')}`;

test.each([
  ['a comment', `${code}//# sourceMappingURL=maps/../a.map\n`, { files: { '/assets/a.map': map } }],
  ['an inline map', `${code}//# sourceMappingURL=${inline}`, {}],
  ['a header', code, { files: { '/assets/b.map': map }, mapUrl: 'b.map' }],
  ['a hidden map', code, { files: { '/assets/game.js.map': map } }],
])('names the original line through %s', async (_name, body, options) => {
  const { source, code } = await serve('/assets/game.js?v=3', body, options);
  expect(source).toEqual({
    file: 'src/ship.ts',
    line: 3,
    column: 3,
    isEngine: false,
    isMapped: true,
    served: { url: '/assets/game.js?v=3', line: 1, column: expect.any(Number) },
  });
  expect(code.files['src/ship.ts']).toBe(SOURCE);
});

test.each([
  ['webpack://game/./src/ship.ts', { file: 'src/ship.ts', isEngine: false }],
  ['..\\src\\ship.ts', { file: 'src/ship.ts', isEngine: false }],
  [
    '../../../x/node_modules/engine/ship.ts',
    { file: 'node_modules/engine/ship.ts', isEngine: true },
  ],
])('knows the source %s', async (name, expected) => {
  const files = { '/game.js.map': built(name).map };
  expect((await serve('/game.js', code, { files })).source).toMatchObject(expected);
});

test('names the place in the bundle when its map is broken', async () => {
  const { source } = await serve('/game.js', code, { files: { '/game.js.map': '{ "version' } });
  expect(source).toMatchObject({ file: 'game.js', line: 1, isMapped: false });
});

test('rewrites the scripts in a page, drops their seals, and keeps every other byte', async () => {
  const page = Buffer.from(
    '<p>caf\xe9</p><script src="a.js" integrity="sha256-x"></script>\n<script type="x-shader">a += 1</script><script>b += 1</script>',
    'latin1',
  );
  const { bytes, source } = await serve('/', page);
  expect(bytes.toString('latin1')).toMatch(
    /^<p>caf\xe9<\/p><script src="a.js" ><\/script>\n<script type="x-shader">a \+= 1</,
  );
  expect(source).toMatchObject({ file: 'index.html', line: 2, column: 48 });
});

test('leaves a script that it cannot parse as it is, and says so', async () => {
  const { bytes, code } = await serve('/odd.js', 'a += (');
  expect(String(bytes)).toBe('a += (');
  expect(code.unread).toEqual([expect.stringMatching(/^odd\.js \(SyntaxError/)]);
});

test('gives a step the same number in every hosting of a game', async () => {
  expect((await serve('/a.js', code)).site).toBe((await serve('/b.js', code)).site);
});

const mapOf = (source, hasText) =>
  JSON.stringify({
    ...JSON.parse(map),
    sources: [source],
    sourcesContent: hasText ? ['SECRET'] : [],
  });

test.each([
  ['.env', false],
  ['../.env', true],
  ['%2eenv', false],
  ['%252eenv', false],
  ['.git/hooks.js', false],
  ['keys.json', false],
  ['/@fs/etc/passwd', false],
])('shows nothing of %s, which a map names', async (source, hasText) => {
  const files = new Proxy(
    { '/game.js.map': mapOf(source, hasText) },
    { get: (all, path) => all[path] ?? 'SECRET' },
  );
  const served = await serve('/game.js', code, { files });
  expect(served.source).toMatchObject({ file: 'game.js', isMapped: false });
  expect(JSON.stringify(served.code)).not.toContain('SECRET');
});

test.each([
  '/home/kim/.work/game/src/ship.ts',
  '../../../Users/kim/game/src/ship.ts',
  'file:///C:/Users/kim/game/src/ship.ts',
  'C:\\Users\\kim\\game\\src\\ship.ts',
  'webpack:////home/kim/game/src/ship.ts',
])("leaves the builder's folders out of %s", async (name) => {
  const files = { '/game.js.map': mapOf(name, true) };
  expect((await serve('/game.js', code, { files })).source.file).toBe('src/ship.ts');
});

test('rewrites only the scripts that a rebuild has changed, and still names their lines', async () => {
  const rewrites = new Rewrites();
  const build = async (scripts) => {
    const codebase = new Codebase('http://localhost/', async () => undefined, rewrites);
    const served = {};
    for (const [name, text] of Object.entries(scripts)) {
      const read = async () => Buffer.from(text);
      served[name] = await codebase.rewrite({
        url: `http://localhost/${name}`,
        isPage: false,
        read,
      });
    }
    const sites = [Number(/\d{5,}/.exec(served.hero)[0])];
    await codebase.resolve({ sites, callers: [], places: [] }, true);
    rewrites.prune();
    return { ...served, ...codebase.code };
  };
  const hero = 'function move() {\n  hero.x += 1;\n}';
  const first = await build({ sky: 'function a() {}', hero });
  const second = await build({ sky: 'function a() {} function b() {}', hero });
  expect([second.hero === first.hero, second.sky === first.sky]).toEqual([true, false]);
  expect(new Set(second.ownFunctions).size).toBe(3);
  expect(Object.values(second.sites)).toMatchObject([{ source: { file: 'hero', line: 2 } }]);
});
