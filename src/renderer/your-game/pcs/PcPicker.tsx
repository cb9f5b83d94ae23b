import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { plural } from '../../../check/wording.ts';
import { MACHINES } from '../../../lab/machines/index.ts';
import { Field } from '../../ui/fields.tsx';
import { nameOf } from '../setup/opening.ts';
import { chosenOwnPcs, ownPcs } from '../setup/own-pcs.ts';
import { chooseMachine, chooseOwnPc, chosenMachines, machineFiles } from './choice.ts';

interface Tick {
  id: string;
  name: string;
  summary: string;
}

export function PcPicker(): VNode {
  const id = useId();
  const chosen = [...chosenMachines.value, ...chosenOwnPcs.value.map((pc) => pc.id)];
  const files = machineFiles.value.map((path) => ({ id: path, name: nameOf(path), summary: path }));
  const group = (title: string, ticks: readonly Tick[], onChange: typeof chooseMachine): VNode => (
    <fieldset hidden={ticks.length === 0}>
      <legend class="hint">{title}</legend>
      {ticks.map((tick) => (
        <label key={tick.id} title={tick.summary}>
          <input
            type="checkbox"
            checked={chosen.includes(tick.id)}
            disabled={chosen.length === 1 && chosen[0] === tick.id}
            onChange={({ currentTarget }) => onChange(tick.id, currentTarget.checked)}
          />
          {tick.name}
        </label>
      ))}
    </fieldset>
  );
  return (
    <>
      <Field label="PCs to try" hint="Presets, and your own from Compare.">
        {(wiring) => (
          <button {...wiring} type="button" class="button pcs-picker" popovertarget={id}>
            {plural(chosen.length, 'PC')}
            <ChevronDown size={14} />
          </button>
        )}
      </Field>
      <div id={id} class="menu pcs-ticks" popover="auto">
        {group('Presets', MACHINES, chooseMachine)}
        {group("The project's files", files, chooseMachine)}
        {group('Your own, which are saved with the project', ownPcs.value, chooseOwnPc)}
      </div>
    </>
  );
}
