import type { VNode } from 'preact';
import { SCENES } from '../../scenes/index.ts';
import { Choices } from './Choices.tsx';

const OPTIONS = SCENES.map(({ id, name, summary }) => ({ value: id, label: name, hint: summary }));

export function ScenePicker(props: { value: string; onChange(sceneId: string): void }): VNode {
  return <Choices label="Scene" options={OPTIONS} {...props} />;
}
