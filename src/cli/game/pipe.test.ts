import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { BrowserLost } from '../../game/browser.ts';
import { devtoolsOverPipe } from './pipe.ts';

function link() {
  const fromBrowser = new PassThrough();
  return { fromBrowser, devtools: devtoolsOverPipe(new PassThrough(), fromBrowser) };
}

const framed = (...messages) =>
  Buffer.from(messages.map((one) => `${JSON.stringify(one)}\0`).join(''));

test('reads messages however they are cut, and gives each event to its own target', async () => {
  const { fromBrowser, devtools } = link();
  const heard = [];
  for (const id of ['a', 'b'])
    devtools.attached(id).on('Page.loadEventFired', () => heard.push(id));
  const answer = devtools.send('Browser.getVersion');
  const bytes = framed({ method: 'Page.loadEventFired', sessionId: 'b' }, { id: 1, result: 'é☃' });
  for (const byte of bytes) fromBrowser.write(Buffer.of(byte));
  expect([await answer, heard]).toEqual(['é☃', ['b']]);
});

test('no call is left waiting when its target or the browser has gone', async () => {
  const { fromBrowser, devtools } = link();
  const [ofPage, ofBrowser] = [devtools.attached('a'), devtools].map((one) =>
    one.send('Page.enable'),
  );
  fromBrowser.write(framed({ method: 'Target.detachedFromTarget', params: { sessionId: 'a' } }));
  await expect(ofPage).rejects.toThrow('Target closed');
  fromBrowser.destroy();
  await expect(ofBrowser).rejects.toThrow(BrowserLost);
  await expect(devtools.send('Page.enable')).rejects.toThrow(BrowserLost);
});
