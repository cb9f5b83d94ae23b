import type { VNode } from 'preact';
import { MAX_SECONDS } from '../../../game/input.ts';
import { MAX_TIMEOUT_SECONDS } from '../../../game/project/schema.ts';
import { DEFAULT_TIMEOUT_SECONDS, MIN_SECONDS } from '../../../measure/options.ts';
import { OptionalNumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Section.tsx';
import { editScenario, scenario } from '../setup/scenarios.ts';
import { editProject, project } from '../setup/state.ts';
import { ListField } from './ListField.tsx';

export function FollowSection(): VNode {
  const { probes = [], ignore = [], seconds, timeout } = project.value;
  const orNone = (items: string[]): string[] | undefined => (items.length > 0 ? items : undefined);
  return (
    <Section title="What to follow" folded>
      <ListField
        label="Probes"
        hint="Also follow these expressions, one to a line."
        placeholder="player.x"
        between={'\n'}
        value={probes}
        onChange={(items) => editProject({ probes: orNone(items) })}
      />
      <ListField
        label="Ignore"
        hint="Leave out things whose name has one of these."
        placeholder="sparkle.png"
        between={'\n'}
        value={ignore}
        onChange={(items) => editProject({ ignore: orNone(items) })}
      />
      <OptionalNumberField
        key={scenario.value.name}
        label="Game time"
        hint="How long each run of this scenario lasts."
        unit="s"
        empty={seconds === undefined ? 'Auto' : `${seconds}`}
        min={MIN_SECONDS}
        max={MAX_SECONDS}
        value={scenario.value.seconds ?? null}
        onChange={(value) => editScenario({ seconds: value ?? undefined })}
      />
      <OptionalNumberField
        label="Time limit"
        hint="The real time that one scenario may take."
        unit="s"
        empty={`${DEFAULT_TIMEOUT_SECONDS}`}
        min={1}
        max={MAX_TIMEOUT_SECONDS}
        value={timeout ?? null}
        onChange={(value) => editProject({ timeout: value ?? undefined })}
      />
    </Section>
  );
}
