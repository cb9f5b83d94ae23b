import { Download, MonitorDown, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { writeMachine } from '../../../lab/files/machine-file.ts';
import { Button } from '../../ui/Button.tsx';
import { Kind } from '../../ui/figures.tsx';
import { Note } from '../../ui/Note.tsx';
import { attempt } from '../../ui/notices.ts';
import { saveText } from '../../ui/saving.ts';
import { exportReport } from '../export.ts';
import { measure } from '../measurement.ts';
import { surveyed } from '../results.ts';
import type { PowerScene } from '../scene.ts';
import { survey } from './survey.ts';
import { type ComputerSurvey, type PacerFigures, SURVEYED_PACERS } from './survey-schema.ts';
import { toVirtualPc } from './virtual-pc.ts';

const NEEDS_DESKTOP = 'unavailable in a browser';

async function measureComputer(scene: PowerScene): Promise<void> {
  surveyed.value = (await measure(scene, survey)) ?? surveyed.value;
}

async function saveVirtualPc(found: ComputerSurvey): Promise<void> {
  const machine = toVirtualPc(found);
  if (!(await saveText('this-computer.machine.json', () => writeMachine(machine)))) return;
  await attempt(async () => {
    const { keepComparison } = await import('../../compare/kept.ts');
    const { addMachine } = await import('../../compare/edits.ts');
    await keepComparison();
    addMachine(machine);
  });
}

export function ComputerActions({ scene }: { scene: PowerScene | undefined }): VNode {
  const found = surveyed.value;
  return (
    <>
      {found && (
        <>
          <Button
            icon={Download}
            hint="Save these figures as JSON"
            onClick={() => exportReport('computer', found)}
          >
            Export
          </Button>
          <Button
            icon={MonitorDown}
            hint="Use this computer on Compare, or in looplab simulate"
            onClick={() => saveVirtualPc(found)}
          >
            Save as virtual PC
          </Button>
        </>
      )}
      <Button
        icon={Timer}
        look="primary"
        hint="Time the clock, the display and each pacer"
        disabled={!scene}
        onClick={() => scene && measureComputer(scene)}
      >
        {found ? 'Measure again' : 'Measure this computer'}
      </Button>
    </>
  );
}

export function ComputerPanel(): VNode {
  const found = surveyed.value;
  if (!found) {
    return (
      <div class="empty">
        <h2>How well does this computer keep time?</h2>
        <p class="muted">
          In about 20 seconds, find its refresh rate, the resolution of its clock, and how late each
          pacer wakes. Then save it as a virtual PC, to test other loops against.
        </p>
      </div>
    );
  }
  return (
    <div class="power-computer">
      {found.scene.warning && <Note tone="warn">{found.scene.warning}</Note>}
      <dl class="power-facts">
        {facts(found).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div>
        <PacerTable pacers={found.pacers} />
        <p class="hint">
          <Kind of="measured here" /> Overshoot is how long after it was due a frame starts.
          {!found.maySpin && ' On battery, precise does not spin.'}
        </p>
      </div>
    </div>
  );
}

function facts(found: ComputerSurvey): [name: string, value: string][] {
  const { refreshHz, graphics, system, scene, mainClockUncertaintyMs: uncertaintyMs } = found;
  const drawing =
    graphics.kind === 'unavailable'
      ? `unavailable: ${graphics.reason}`
      : `${graphics.kind === 'gpu' ? 'GPU' : 'Software'}: ${graphics.renderer}`;
  return [
    ['Refresh rate', refreshHz ? `${refreshHz.toFixed(3)} Hz` : 'unavailable: no steady rate'],
    ['Clock resolution', `${(1000 * found.clockGrainMs).toFixed(0)} µs`],
    [
      'Main clock',
      uncertaintyMs === undefined ? NEEDS_DESKTOP : `matched to ±${uncertaintyMs.toFixed(2)} ms`,
    ],
    ['Processor', `${found.cores} cores${system ? `, ${system.cpu}` : ''}`],
    ['Drawing', drawing],
    ['Scene', `update ${scene.updateMs.toFixed(2)} ms, render ${scene.renderMs.toFixed(2)} ms`],
  ];
}

function PacerTable({ pacers }: { pacers: readonly PacerFigures[] }): VNode {
  return (
    <table class="table power-table" aria-label="Pacers">
      <thead>
        <tr>
          <th>Pacer, capped at 60</th>
          <th>FPS</th>
          <th>Overshoot, median</th>
          <th>99th percentile</th>
        </tr>
      </thead>
      <tbody>
        {SURVEYED_PACERS.map((name) => {
          const row = pacers.find(({ pacer }) => pacer === name);
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              {row ? (
                <>
                  <td>{row.fps.toFixed(2)}</td>
                  <td>{row.medianOvershootMs.toFixed(3)} ms</td>
                  <td>{row.p99OvershootMs.toFixed(3)} ms</td>
                </>
              ) : (
                <td colSpan={3}>{NEEDS_DESKTOP}</td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
