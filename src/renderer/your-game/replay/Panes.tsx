import { effect } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { BASE_HZ } from '../../../measure/rates.ts';
import { isOffSpeed } from '../../../measure/speed/tolerance.ts';
import { describeFps, describeSpeed, type Film, fpsAt, PICTURE_MS } from '../../../replay/film.ts';
import { MIN_PANES, type PaneChoice, titleOf } from '../../../replay/pane.ts';
import { Button } from '../../ui/Button.tsx';
import type { PaneGroup } from './choices.ts';
import { Painter } from './painter.ts';
import type { Replay } from './replay.ts';

/** Of the longer side of the picture. */
const RING_SHARE = 0.045;

interface PanesProps {
  replay: Replay;
  groups: PaneGroup[];
}

export function Panes({ replay, groups }: PanesProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [panes, films] = [replay.panes.value, replay.films.value];
  useEffect(() => {
    const canvases = [...(grid.current?.querySelectorAll('canvas') ?? [])];
    const painter = new Painter(canvases, films);
    const dispose = effect(() => painter.show(replay.playback.interval.value * PICTURE_MS));
    return () => {
      dispose();
      painter.close();
    };
  }, [replay, films]);
  const { width = 16, height = 9 } = films.find(Boolean)?.box ?? {};
  return (
    <div
      ref={grid}
      class="replay-panes"
      data-count={panes.length}
      style={{ '--aspect': width / height }}
    >
      {panes.map((pane, index) => (
        <figure key={index} class="replay-pane" aria-label={titleOf(pane)}>
          <div class="replay-pane-head">
            <PaneSelect
              label={`Pane ${index + 1}`}
              pane={pane}
              groups={groups}
              onChange={(chosen) => replay.setPane(index, chosen)}
            />
            {panes.length > MIN_PANES && (
              <Button
                icon={X}
                look="quiet"
                hint={`Remove pane ${index + 1}`}
                onClick={() => replay.setPane(index)}
              />
            )}
          </div>
          <div class="replay-picture" data-empty={!films[index]}>
            <canvas role="img" aria-label={`The game at ${titleOf(pane)}`} />
            {films[index] && <Ring replay={replay} pane={pane} film={films[index]} />}
          </div>
          <Figures replay={replay} film={films[index]} />
        </figure>
      ))}
    </div>
  );
}

interface PaneSelectProps {
  label: string;
  pane: PaneChoice;
  groups: PaneGroup[];
  onChange(pane: PaneChoice | undefined): void;
}

function PaneSelect({ label, pane, groups, onChange }: PaneSelectProps): VNode {
  const offered = groups.flatMap(({ panes }) => panes);
  const title = titleOf(pane);
  return (
    <select
      aria-label={label}
      title="What the game runs on in this pane"
      value={title}
      onChange={({ currentTarget }) =>
        onChange(offered.find((one) => titleOf(one) === currentTarget.value) ?? pane)
      }
    >
      {!offered.map(titleOf).includes(title) && <option>{title}</option>}
      {groups.map(({ label, panes }) => (
        <optgroup key={label} label={label}>
          {panes.map(titleOf).map((text) => (
            <option key={text}>{text}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

interface RingProps {
  replay: Replay;
  pane: PaneChoice;
  film: Film;
}

function Ring({ replay, pane, film: { box } }: RingProps): VNode | null {
  if (!replay.isAtFinding.value || !('hz' in pane) || pane.maxFps) return null;
  // The fixed game is, at any rate, what the original is at 60 Hz.
  const hz = pane.isFixed ? BASE_HZ : pane.hz;
  const spot = replay.finding.value?.spots.find((one) => one.hz === hz);
  if (!spot) return null;
  const circle = { cx: spot.x, cy: spot.y, r: RING_SHARE * Math.max(box.width, box.height) };
  return (
    <svg class="replay-ring" viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} role="img">
      <title>A ring around the thing that was found</title>
      <circle {...circle} />
      <circle {...circle} />
    </svg>
  );
}

function Figures({ replay, film }: { replay: Replay; film: Film | undefined }): VNode {
  if (!film) return <figcaption class="muted">Not filmed yet</figcaption>;
  const { speed, stopped } = film;
  return (
    <figcaption>
      <strong
        class={isOffSpeed(speed) ? 'bad' : undefined}
        title={
          speed === null
            ? 'Nothing moved long and regularly enough to compare.'
            : 'Over the whole run, against 60 Hz, for the thing that differs most'
        }
      >
        {describeSpeed(speed)}
      </strong>
      <span class="muted" title="Frames that the game drew in the last second">
        {describeFps(fpsAt(film, replay.playback.textMs.value))}
      </span>
      {stopped && <span class="warn">It ends early. {stopped}</span>}
    </figcaption>
  );
}
