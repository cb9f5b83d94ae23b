// `looplab check` names the faulty lines of real builds, whichever way they draw.
import { expect } from '@playwright/test';
import type { CheckResult } from '../../src/check/result.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../src/measure/options.ts';
import { canvas } from '../games/canvas/faults.ts';
import { dom } from '../games/dom/faults.ts';
import { TEST_GAMES } from '../games/index.ts';
import { ledge } from '../games/ledge/faults.ts';
import { buildProject, type Project, placeOf, plant, serveProject } from '../games/project.ts';
import { three } from '../games/three/faults.ts';
import { checkJson, checkJsonIn } from './check-games.ts';
import { test } from './fixtures.ts';

// Longer than the check's own limit, so that it is the check that reports a hang.
test.setTimeout((DEFAULT_TIMEOUT_SECONDS + 60) * 1000);

/** What the check said, for the message of a failure. */
function told({ summary, lines, repaired, notes }: CheckResult): string {
  const named = lines.map((line) => `${line.status} ${placeOf(line)}  ${line.code}`);
  return [summary, ...named, repaired?.summary, ...notes].join('\n');
}

function confirmed({ lines }: CheckResult): string[] {
  return lines
    .filter(({ status }) => status === 'confirmed')
    .map(placeOf)
    .sort();
}

function expectPlantedLines(result: CheckResult, { planted }: Project): void {
  expect(confirmed(result), told(result)).toEqual(planted.map(placeOf).sort());
  expect(result, told(result)).toMatchObject({
    status: 1,
    verdict: 'dependent',
    repaired: { verdict: 'independent' },
    errors: [],
  });
}

// The wrong versions of the others have tests of their own, below.
for (const game of TEST_GAMES.filter((one) => one !== three && one !== dom)) {
  test(`confirms the planted lines of the wrong ${game.name} game, and no other`, async ({
    folder,
  }) => {
    const project = plant(game, game.wrong, folder);
    expectPlantedLines(await checkJson(await buildProject(project), ...project.playArgs), project);
  });
}

for (const game of TEST_GAMES.filter((one) => one !== ledge)) {
  test(`passes the right ${game.name} game, and confirms no line`, async ({ folder }) => {
    const project = plant(game, [], folder);
    // One of them has to find its own input, as it would for a user who gives no flags.
    const flags = game === dom ? [] : project.playArgs;
    const result = await checkJson(await buildProject(project), ...flags);
    expect(confirmed(result), told(result)).toEqual([]);
    expect(result, told(result)).toMatchObject({
      status: 0,
      verdict: 'independent',
      errors: [],
      risks: [],
    });
  });
}

test('passes a game that has only risks, and gives each its place', async ({ folder }) => {
  const project = plant(ledge, ['clamp', 'restart', 'blending'], folder);
  const result = await checkJson(await buildProject(project), ...project.playArgs);
  expect(result, told(result)).toMatchObject({
    status: 0,
    verdict: 'independent',
    risks: [
      { id: 'time-jump', summary: expect.stringContaining('hidden tab'), line: expect.any(Number) },
      { id: 'double-loop', file: 'src/main.ts', code: 'handle = requestAnimationFrame(frame);' },
      { id: 'judder', file: 'src/lift.ts', code: 'lift.x += 3;' },
    ],
  });
});

test("names the lines through a Vite dev server's maps", async ({ folder }) => {
  const project = plant(three, three.wrong, folder);
  const { url, close } = await serveProject(project);
  expectPlantedLines(await checkJsonIn(folder, url, ...project.playArgs).finally(close), project);
});

test('names the lines through an inline map', async ({ folder }) => {
  const project = plant(dom, dom.wrong, folder);
  const build = await buildProject(project, 'inline');
  expectPlantedLines(await checkJson(build, ...project.playArgs), project);
});

test('gives places in the bundle when there is no map, and says that one would help', async ({
  folder,
}) => {
  const project = plant(canvas, canvas.wrong, folder);
  const result = await checkJson(await buildProject(project, false), ...project.playArgs);
  expect(result, told(result)).toMatchObject({
    verdict: 'dependent',
    repaired: { verdict: 'independent' },
  });
  expect(confirmed(result), told(result)).toEqual(
    project.planted.map(() => expect.stringMatching(/^assets\/index-.+\.js:\d+$/)),
  );
  expect(result.notes).toContainEqual(expect.stringMatching(/source map/i));
});
