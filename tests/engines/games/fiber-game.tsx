/** @jsxImportSource react */
import { type ReactNode, type Ref, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Mesh } from 'three';
import { logPicture } from './log.ts';

export function Hull({ ref }: { ref: Ref<Mesh> }): ReactNode {
  function logMesh(this: Mesh): void {
    logPicture(this.matrixWorld.elements[12]);
  }
  return (
    <mesh ref={ref} frustumCulled={false} onAfterRender={logMesh}>
      <boxGeometry />
    </mesh>
  );
}

/** Strict mode mounts everything twice, which must still leave one loop. */
export function mount(game: ReactNode): void {
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  root.render(<StrictMode>{game}</StrictMode>);
  Object.assign(globalThis, { unmount: () => root.unmount() });
}
