import { TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { findScene, playerPosition } from '../../scenes/index.ts';
import { powerDecision } from '../power/policy.ts';
import { type LiveFigures, liveFigures } from './monitor.ts';
import { type LiveSettings, MAX_CATCH_UP_MS } from './settings.ts';
import { whySlow } from './slowdown.ts';
import { live, paused } from './state.ts';

/** The cap in effect, and what the scene has to tell. */
export function StageOverlay(): VNode {
  const settings = live.value;
  const scene = findScene(settings.scene);
  const snapshot = liveFigures.value?.snapshot;
  const player = snapshot && playerPosition(snapshot);
  const cap = capInEffect(settings);
  return (
    <div class="row live-overlay">
      {paused.value && <span class="live-tag">Paused</span>}
      <span class="live-tag">{describeCap(cap, liveFigures.value)}</span>
      {player && (
        <span class="live-tag" data-testid="player">
          Player at {player.x.toFixed(1)}, {player.y.toFixed(1)}
        </span>
      )}
      {scene.keys && <span class="live-tag">Click here, then {scene.keys}; or a gamepad</span>}
      {snapshot !== undefined && snapshot.tunnelled > 0 && (
        <span class="live-tag">Passed through a solid: {snapshot.tunnelled}</span>
      )}
    </div>
  );
}

/** Anything about the run that needs saying, or else what the scene shows. It covers none of it. */
export function StageRemark(): VNode {
  const settings = live.value;
  const capFps = capInEffect(settings)?.fps ?? Infinity;
  const remark = paused.value ? undefined : remarkOn(settings, capFps, liveFigures.value);
  return (
    <div class="live-remark" role="status" data-warns={remark !== undefined}>
      {remark && <TriangleAlert size={14} />}
      <p>{remark ?? findScene(settings.scene).summary}</p>
    </div>
  );
}

interface Cap {
  fps: number;
  reason: string;
}

function capInEffect({ maxFps }: LiveSettings): Cap | undefined {
  const policy = powerDecision.value;
  if (maxFps !== null && maxFps <= policy.maxFps) return { fps: maxFps, reason: 'Your setting' };
  return policy.maxFps < Infinity ? { fps: policy.maxFps, reason: policy.reason } : undefined;
}

function describeCap(cap: Cap | undefined, latest: LiveFigures | undefined): string {
  const { targetFps = Infinity, refreshHz } = latest ?? {};
  const parts = [cap ? `Cap ${cap.fps} FPS · ${cap.reason}` : 'No cap'];
  if (targetFps < Infinity && Math.abs(targetFps - (cap?.fps ?? 0)) > 0.05) {
    parts.push(`paced at ${targetFps.toFixed(1)} FPS`);
  }
  if (refreshHz) parts.push(`locked to ${refreshHz.toFixed(2)} Hz`);
  return parts.join(' · ');
}

function remarkOn(
  settings: LiveSettings,
  capFps: number,
  latest: LiveFigures | undefined,
): string | undefined {
  const { model, maxWorkMs } = settings;
  const last = latest?.history.frames.list().at(-1);
  const unbounded = model === 'semi-fixed' && (maxWorkMs ?? Infinity) > MAX_CATCH_UP_MS;
  if (unbounded && last && last.updateMs >= MAX_CATCH_UP_MS) {
    return `Spiral of death: catching up takes longer than the time it repays. The lab cuts it off at ${MAX_CATCH_UP_MS} ms to keep the controls working; a real game would get slower still.`;
  }
  if (model === 'event' && latest?.rates?.fps === 0) {
    return 'Asleep: nothing is asking for a frame. Move the pointer over the scene, or press a key.';
  }
  return whySlow(settings, capFps, latest?.rates);
}
