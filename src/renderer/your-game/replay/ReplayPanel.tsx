import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  Plus,
  StepBack,
  StepForward,
  Wrench,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type MenuCommand, menuCommand } from '../../../bridge/menu.ts';
import type { Finding, Moment } from '../../../check/result.ts';
import { describeFinding, formatSeconds } from '../../../check/wording.ts';
import { MAX_PANES, titleOf } from '../../../replay/pane.ts';
import { subscribe } from '../../platform/desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Kind } from '../../ui/figures.tsx';
import { Note } from '../../ui/Note.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { activity } from '../activity.ts';
import { ClipMenu } from './ClipMenu.tsx';
import { type Offer, type PaneGroup, paneGroups } from './choices.ts';
import { Panes } from './Panes.tsx';
import type { Playback } from './playback.ts';
import type { Replay } from './replay.ts';
import { Timeline, type TimelineProps } from './Timeline.tsx';
import './replay.css';

const RATES = [
  { value: 0.1, label: '0.1×', hint: 'Slow enough to see single frames.' },
  { value: 0.25, label: '0.25×', hint: 'Slow motion.' },
  { value: 1, label: '1×', hint: 'Real time.' },
];

interface ReplayPanelProps {
  replay: Replay;
  offer: Offer;
  /** The game has changed, so a new film would not be of the run that was judged. */
  isStale: boolean;
  findings?: Finding[];
  partsAt?: Moment | null;
}

/** The game in two to four panes, in step, over one timeline. */
export function ReplayPanel(props: ReplayPanelProps): VNode {
  const { replay, offer, isStale, findings = [], partsAt = null } = props;
  const { playback } = replay;
  useEffect(() => (isStale ? undefined : replay.keepFilming()), [replay, isStale]);
  useEffect(() => playback.run(), [playback]);
  useEffect(() => followMenu(playback), [playback]);
  const groups = paneGroups(offer, replay.panes.value);
  const isBusy = !replay.isWhole.value && replay.isWanted.value && !isStale;
  return (
    <section class="panel replay" aria-label="Replay" aria-busy={isBusy}>
      <div class="replay-stage">
        <Panes replay={replay} groups={groups} />
        {!replay.isWhole.value && <Status replay={replay} isStale={isStale} />}
      </div>
      <div class="row replay-transport">
        <Transport playback={playback} />
        <Kind of="simulated" />
        <span class="spacer" />
        <AddButtons replay={replay} groups={groups} canFix={offer.canFix} />
        <ClipMenu replay={replay} />
      </div>
      <Timeline replay={replay} findings={findings} partsAt={partsAt} />
      {findings.length > 0 && <FindingBar replay={replay} findings={findings} partsAt={partsAt} />}
    </section>
  );
}

function followMenu(playback: Playback): () => void {
  const commands: Partial<Record<MenuCommand, () => void>> = {
    pause: () => playback.toggle(),
    step: () => playback.step(1),
    restart: () => playback.restart(),
  };
  return subscribe(menuCommand, (name) => commands[name]?.());
}

/** Why a pane has no film. */
function Status({ replay, isStale }: Pick<ReplayPanelProps, 'replay' | 'isStale'>): VNode {
  const [progress, failure] = [replay.progress.value, replay.failure.value];
  const content = (): VNode => {
    if (isStale) return <p>Only a new result can be filmed.</p>;
    if (progress) {
      const { step, share } = progress;
      return <Progress label={step} share={share} onCancel={() => replay.want(false)} />;
    }
    if (replay.isWanted.value && activity.value)
      return <p>Filming starts once the game is free.</p>;
    return (
      <>
        {failure && <Note tone="error">{failure}</Note>}
        <Button
          look="primary"
          hint="Run the game, and keep what it draws"
          onClick={() => replay.want(true)}
        >
          {failure ? 'Try again' : 'Film the game'}
        </Button>
      </>
    );
  };
  return <div class="panel replay-status">{content()}</div>;
}

function Transport({ playback }: { playback: Playback }): VNode {
  const isPlaying = playback.isPlaying.value;
  return (
    <>
      <Button
        icon={isPlaying ? Pause : Play}
        hint={isPlaying ? 'Pause the replay' : 'Play the replay'}
        onClick={() => playback.toggle()}
      />
      <Button icon={StepBack} hint="One picture back" onClick={() => playback.step(-1)} />
      <Button icon={StepForward} hint="One picture on" onClick={() => playback.step(1)} />
      <Choices
        label="Playback speed"
        options={RATES}
        value={playback.rate.value}
        onChange={(rate) => {
          playback.rate.value = rate;
        }}
      />
      <span class="replay-time">{(playback.textMs.value / 1000).toFixed(2)} s</span>
    </>
  );
}

interface AddButtonsProps {
  replay: Replay;
  groups: PaneGroup[];
  canFix: boolean;
}

function AddButtons({ replay, groups, canFix }: AddButtonsProps): VNode {
  const panes = replay.panes.value;
  const isFull = panes.length >= MAX_PANES;
  const titles = panes.map(titleOf);
  const unshown = groups
    .flatMap(({ panes }) => panes)
    .find((one) => !titles.includes(titleOf(one)));
  const original = panes.findLast(({ isFixed }) => !isFixed);
  const fixed = original && { ...original, isFixed: true };
  return (
    <>
      {canFix && (
        <Button
          icon={Wrench}
          hint="Set the game with its patch beside the others. No file is changed."
          disabled={isFull || !fixed || titles.includes(titleOf(fixed))}
          onClick={() => replay.setPane(panes.length, fixed)}
        >
          Fixed game
        </Button>
      )}
      <Button
        icon={Plus}
        hint="Add a pane"
        disabled={isFull}
        onClick={() => replay.setPane(panes.length, unshown)}
      />
    </>
  );
}

function FindingBar({ replay, findings, partsAt }: TimelineProps): VNode {
  const finding = replay.finding.value;
  const index = finding ? findings.indexOf(finding) : -1;
  const go = (to: number): void => {
    const next = findings.at(to % findings.length);
    if (next) replay.goTo(next);
  };
  return (
    <div class="replay-finding">
      <Button
        icon={ChevronLeft}
        hint="The finding before"
        onClick={() => go(Math.max(0, index) - 1)}
      />
      <Button icon={ChevronRight} hint="The next finding" onClick={() => go(index + 1)} />
      <p role="status">
        {finding && index >= 0 ? (
          <>
            <strong>
              {index + 1} of {findings.length}.
            </strong>{' '}
            {describeFinding(finding)}{' '}
            <code class="muted">{finding.lines[0] ?? finding.likelyLine}</code>
          </>
        ) : (
          <span class="muted">Go to a finding to see it ringed.</span>
        )}
      </p>
      {partsAt && (
        <button
          type="button"
          class="replay-parting-key"
          title={`Go to where the run at ${partsAt.hz} Hz first differs from the one at 60 Hz`}
          onClick={() => replay.playback.pauseAt(partsAt.atMs)}
        >
          Runs part at {formatSeconds(partsAt.atMs)}
        </button>
      )}
    </div>
  );
}
