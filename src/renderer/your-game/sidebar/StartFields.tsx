import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { plural } from '../../../check/wording.ts';
import type { ScenarioFields } from '../../../game/project/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Note } from '../../ui/Note.tsx';
import { nameOf } from '../setup/opening.ts';
import { editScenario, setStorage } from '../setup/scenarios.ts';
import { game } from '../setup/state.ts';
import { isOnOffer, leftStorage, openStorage, startFromLeftStorage } from '../setup/storage.ts';

/** Where a scenario starts, and what the game has saved by then. */
export function StartFields({ fields: { page = '', storage } }: { fields: ScenarioFields }): VNode {
  const left = leftStorage.value;
  return (
    <>
      <TextField
        label="Start at"
        hint="Another page, a query or a hash."
        placeholder="?level=3"
        value={page}
        onChange={(text) => editScenario({ page: text.trim() || undefined })}
      />
      <div class="game-aside">
        <p class="hint" role="status">
          {describe(storage)}
        </p>
        {storage ? (
          <Button
            icon={X}
            look="quiet"
            hint="Start with nothing saved"
            onClick={() => setStorage(undefined)}
          />
        ) : (
          <Button
            hint="Fill localStorage from a JSON file"
            disabled={!game.value}
            onClick={openStorage}
          >
            Storage
          </Button>
        )}
      </div>
      {isOnOffer(left) && (
        <Note>
          <div class="game-offer">
            <p>
              The game had saved {plural(Object.keys(left.items).length, 'item')} when you stopped.
            </p>
            <Button
              hint="Add a scenario that starts with what the game saved"
              onClick={startFromLeftStorage}
            >
              Start from there
            </Button>
          </div>
        </Note>
      )}
    </>
  );
}

function describe(storage: ScenarioFields['storage']): string {
  if (storage === undefined) return 'Starts with nothing saved.';
  if (typeof storage === 'string') return `Starts with ${nameOf(storage)}.`;
  return `Starts with ${plural(Object.keys(storage).length, 'saved item')}.`;
}
