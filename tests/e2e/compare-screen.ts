// What the tests that use the Compare screen share.
import type { Page } from '@playwright/test';
import { FIRST_EXPERIMENT } from '../../src/lab/experiment.ts';

const { machines: _none, ...firstPlan } = FIRST_EXPERIMENT;

/** What Compare would have kept of the first experiment, with these changes. */
export const keptExperiment = (change: object) => ({
  experiment: { ...firstPlan, focusId: 'low-end', tab: 'lanes', ...change },
});
/** Most edits run the whole scoreboard again, which these make quick. */
export const SHORT_RUNS = keptExperiment({ seconds: 2 });

export const laneLabels = (page: Page) => page.locator('.compare-lane');
export const advice = (page: Page) => page.getByText(/^Use [a-z-]+\.$/);
