import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { chooseServedFile } from '../../../bridge/project.ts';
import { addressSchema, hostIn } from '../../../game/outside/rules.ts';
import { call } from '../../platform/desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { attempt } from '../../ui/notices.ts';
import { Section } from '../../ui/Section.tsx';
import { nameOf } from '../setup/opening.ts';
import { editProject, project } from '../setup/state.ts';
import { timing } from '../studies.ts';

/** What the game gets from beyond its own origin, short of the whole network. */
export function OutsideSection(): VNode {
  const { serve = {}, allowHosts = [] } = project.value;
  const [typed, setTyped] = useState('');
  const listId = useId();
  const address = typed.trim();
  const host = hostIn(address);
  const blocked = new Set(timing.latest.value?.result.flatMap((one) => one.blocked));
  const serveFile = (): Promise<void> =>
    attempt(async () => {
      const path = await call(chooseServedFile, undefined);
      if (!path) return;
      setServed([...Object.entries(project.value.serve ?? {}), [address, path]]);
      setTyped('');
    });
  const allowHost = (): void => {
    if (host) setHosts([...allowHosts, host]);
    setTyped('');
  };
  return (
    <Section title="CDNs and servers" folded>
      <Field label="Outside address" hint="An installed package stands in for its CDN by itself.">
        {(wiring) => (
          <input
            {...wiring}
            type="text"
            list={listId}
            spellcheck={false}
            placeholder="https://example.com/engine.js"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        )}
      </Field>
      <datalist id={listId}>
        {[...blocked].map((url) => (
          <option key={url} value={url} />
        ))}
      </datalist>
      <div class="row game-buttons">
        <Button
          hint="Answer that address from a file on this computer"
          disabled={!addressSchema.safeParse(address).success}
          onClick={serveFile}
        >
          Use a file
        </Button>
        <Button hint="Let the game reach that one host" disabled={!host} onClick={allowHost}>
          Allow its host
        </Button>
      </div>
      {Object.entries(serve).map(([url, path], _index, all) => (
        <Rule
          key={url}
          hint={`Stop serving ${url}`}
          onRemove={() => setServed(all.filter(([other]) => other !== url))}
        >
          <strong title={path}>{nameOf(path)}</strong> answers {url}
        </Rule>
      ))}
      {allowHosts.map((name) => (
        <Rule
          key={name}
          hint={`Block ${name} again`}
          onRemove={() => setHosts(allowHosts.filter((other) => other !== name))}
        >
          It may reach <strong>{name}</strong>
        </Rule>
      ))}
    </Section>
  );
}

interface RuleProps {
  hint: string;
  onRemove(): void;
  children: ComponentChildren;
}

function Rule({ hint, onRemove, children }: RuleProps): VNode {
  return (
    <div class="game-aside">
      <p class="hint">{children}</p>
      <Button icon={X} look="quiet" hint={hint} onClick={onRemove} />
    </div>
  );
}

function setServed(entries: [address: string, path: string][]): void {
  const serve = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  editProject({ serve }, 'Changed the served files.');
}

function setHosts(hosts: string[]): void {
  const allowHosts = hosts.length > 0 ? [...new Set(hosts)] : undefined;
  editProject({ allowHosts }, 'Changed the allowed hosts.');
}
