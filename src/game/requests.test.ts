import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { Requests } from './requests.ts';

test("follows a page's script whose request the browser never announces", async () => {
  const requests = new Requests();
  requests.watch({ kind: 'page', devtools: new EventEmitter() });
  expect(await requests.admit('19331.2', 'Script')).toBe(true);
});

test("leaves a worklet's script alone", async () => {
  const [requests, devtools] = [new Requests(), new EventEmitter()];
  requests.watch({ kind: 'worklet', devtools });
  const admitted = requests.admit('19331.7', 'Script');
  const request = { requestId: '19331.7', request: { url: '/sound.js' }, type: 'Script' };
  devtools.emit('Network.requestWillBeSent', request);
  expect(await admitted).toBe(false);
});
