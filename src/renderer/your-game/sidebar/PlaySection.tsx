import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { PLAY_RATES_HZ } from '../../../bridge/your-game.ts';
import { MACHINES } from '../../../lab/machines/index.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { Section } from '../../ui/Section.tsx';
import { play, playAsPc } from '../play.ts';
import { ownPcs } from '../setup/own-pcs.ts';
import { choices, choose, game } from '../setup/state.ts';

export function PlaySection(): VNode {
  const { playHz, playPcId } = choices.value;
  const all = [...MACHINES, ...ownPcs.value];
  const pc = all.find(({ id }) => id === playPcId);
  return (
    <Section title="Play as" folded>
      <SelectField
        label="PC"
        hint={pc ? 'The game is really slowed to this PC.' : 'At full speed, or as a virtual PC.'}
        options={[
          { value: '', label: 'This computer' },
          ...all.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={pc?.id ?? ''}
        onChange={(id) => choose({ playPcId: id })}
      />
      {!pc && (
        <NumberField
          label="Rate or cap"
          hint="The game gets this many frames a second."
          unit="Hz"
          {...PLAY_RATES_HZ}
          value={playHz}
          onChange={(hz) => choose({ playHz: hz })}
        />
      )}
      <div class="row">
        <Button
          icon={Play}
          hint="Play the game in real time, in a window of its own"
          disabled={!game.value}
          onClick={() => (pc ? playAsPc(pc.id) : play('plain'))}
        >
          Play as {pc ? 'this PC' : `${playHz} Hz`}
        </Button>
      </div>
    </Section>
  );
}
