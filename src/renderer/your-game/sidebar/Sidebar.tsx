import type { VNode } from 'preact';
import { isDesktop } from '../../platform/desktop.ts';
import { FollowSection } from './FollowSection.tsx';
import { GameSection } from './GameSection.tsx';
import { OutsideSection } from './OutsideSection.tsx';
import { PlaySection } from './PlaySection.tsx';
import { ScenarioSection } from './ScenarioSection.tsx';
import './sidebar.css';

export function Sidebar(): VNode {
  return (
    <aside class="sidebar" aria-label="The game and its input">
      <fieldset class="game-settings" disabled={!isDesktop}>
        <GameSection />
        <ScenarioSection />
        <PlaySection />
        <OutsideSection />
        <FollowSection />
      </fieldset>
    </aside>
  );
}
