import { expect, test } from 'vitest';
import { powerSection } from '../src/bridge/power.ts';
import { readSection } from '../src/bridge/settings.ts';
import { appearance } from '../src/main/appearance.ts';
import { recent } from '../src/main/files/recent.ts';
import { windowPlace } from '../src/main/window-place.ts';
import { pcsSection } from '../src/renderer/compare/settings.ts';
import { liveSection } from '../src/renderer/live/settings.ts';
import sample from './formats/settings-v1.json';

const SECTIONS = [windowPlace, appearance, recent, liveSection, powerSection, pcsSection];

test('every value in a version 1 settings file opens as it was saved', () => {
  const opened = SECTIONS.map((section) => [
    section.name,
    readSection(section, sample.sections[section.name], expect.fail),
  ]);
  expect(Object.fromEntries(opened)).toMatchObject(sample.sections);
});
