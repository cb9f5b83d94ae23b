// Clocks, workers, loading and the fence, in an installed Chromium.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Rewriter } from '../../src/game/intercept.ts';
import { type Files, writeFiles } from '../write-files.ts';
import { listen } from './check-hostile.ts';
import { test as base } from './fixtures.ts';
import { nosyWorkers, page, wave } from './hosting/games.ts';
import type { openRig, Rig } from './hosting/rig.ts';
import { importWithPageScripts } from './with-page-scripts.ts';

const ALL_FOLLOWED = { foreignClocks: [], unfollowed: [], abandonedLoads: [] };

const test = base.extend<{ host(files: Files): Promise<Rig> }, { hostAt: typeof openRig }>({
  hostAt: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const rig = await importWithPageScripts<{ openRig: typeof openRig }>('hosting/rig.ts');
      await use(rig.openRig);
    },
    { scope: 'worker' },
  ],
  host: async ({ hostAt, folder }, use) => {
    let rig: Rig | undefined;
    await use(async (files) => {
      rig = await hostAt(writeFiles(folder, files));
      return rig;
    });
    await rig?.close();
  },
});

test('every kind of worker keeps step with the page', async ({ host }) => {
  const loop = `let frames = 0;
    requestAnimationFrame(function tick() { frames++; requestAnimationFrame(tick); });
    setTimeout(() => note(name, [frames, Date.now() % 60000, performance.now()]), 505);`;
  const { play } = await host({
    'index.html': page(`
      new Worker('classic.js', { name: 'classic' });
      new Worker('module.js', { name: 'module', type: 'module' });
      setTimeout(() => new Worker(URL.createObjectURL(new Blob([${JSON.stringify(loop)}])), { name: 'blob' }), 202);
      const ticker = new Worker('ticker.js');
      ticker.onmessage = ({ data }) => { note('heard', [data, performance.now()]); if (data === 200) ticker.terminate(); };`),
    'loop.js': loop,
    'classic.js': `importScripts('loop.js'); new Worker('nested.js', { name: 'nested' });`,
    'module.js': `import './loop.js';`,
    'nested.js': `setTimeout(() => { note(name); close(); setTimeout(() => note('closed'), 50); }, 300);`,
    'ticker.js': `setInterval(() => { note('ticked'); postMessage(performance.now()); }, 100);`,
  });
  for (const [hz, frames] of [
    [50, 25],
    [200, 100],
  ]) {
    const { notes, diagnostics, problems } = await play({ hz });
    expect(notes).toEqual({
      classic: [[frames, 505, 505]],
      module: [[frames, 505, 505]],
      blob: [[hz === 50 ? 25 : 101, 707, 505]],
      nested: [300],
      ticked: [100, 200],
      heard: [
        [100, 100],
        [200, 200],
      ],
    });
    expect(diagnostics).toMatchObject(ALL_FOLLOWED);
    expect(problems.errors).toEqual([]);
  }
});

test('messages take no time, and keep their order however long a worker takes', async ({
  host,
}) => {
  const { play } = await host({
    'index.html': page(`
      const [slow, quick] = [new Worker('job.js'), new Worker('job.js')];
      const [link, home] = [new MessageChannel(), new MessageChannel()];
      slow.onmessage = quick.onmessage = ({ data }) => note('done', [data, performance.now()]);
      setTimeout(() => {
        slow.postMessage({ rounds: 2e8 });
        quick.postMessage({ rounds: 1 });
        link.port1.postMessage('early');
        slow.postMessage({ from: link.port2, to: home.port2 }, [link.port2, home.port2]);
        const bytes = new ArrayBuffer(8);
        link.port1.postMessage(bytes, { transfer: [bytes] });
        note('left behind', bytes.byteLength);
      }, 100);
      home.port1.onmessage = ({ data }) => note('relayed', [data.byteLength ?? data, performance.now()]);

      const endless = new MessageChannel();
      endless.port1.onmessage = () => endless.port2.postMessage(0);
      setTimeout(() => endless.port2.postMessage(0), 900);

      const outside = new MessageChannel();
      onmessage = ({ ports: [port] }) => { port.onmessage = ({ data }) => note('outside', data); };
      postMessage(0, '*', [outside.port2]);
      outside.port1.postMessage('arrived');`),
    'job.js': `onmessage = ({ data: { rounds, from, to } }) => {
      if (from) return void (from.onmessage = ({ data }) => to.postMessage(data));
      for (let round = 0; round < rounds; round++);
      postMessage(rounds);
    };`,
  });
  expect((await play()).notes).toEqual({
    done: [
      [2e8, 100],
      [1, 100],
    ],
    relayed: [
      ['early', 100],
      [8, 100],
    ],
    'left behind': [0],
    outside: ['arrived'],
  });
});

test('sound, media and the newer clocks run on virtual time', async ({ host }) => {
  const { play } = await host({
    'index.html': page(
      `const sound = new AudioContext();
      const buffer = await sound.decodeAudioData(await (await fetch('a.wav')).arrayBuffer());
      const fast = new AudioBufferSourceNode(sound, { buffer, playbackRate: 2 });
      fast.onended = () => note('fast');
      fast.start(0.125);
      const tone = sound.createOscillator();
      tone.addEventListener('ended', () => note('tone'));
      tone.start();
      tone.stop(0.625);
      setTimeout(() => sound.suspend(), 500);
      setTimeout(() => sound.resume(), 750);

      const music = new Audio('a.wav');
      music.onended = () => note('music', [performance.now(), music.ended, music.paused]);
      setTimeout(() => music.play(), 250);
      auto.onended = () => note('autoplay', auto.currentTime);
      new Audio('lost.wav').play().catch((error) => note('lost', error.name));

      setTimeout(() => note('read', [
        sound.currentTime, music.currentTime, performance.mark('now').startTime,
        performance.measure('since', 'start').duration, Temporal.Now.instant().epochMilliseconds - Date.now(),
      ]), 375);
      performance.mark('start');
      scheduler.postTask(() => note('task'), { delay: 300 });
      AbortSignal.timeout(400).onabort = () => note('timeout');
      let jobs = 1000;
      requestIdleCallback(function work(deadline) {
        while (jobs > 0 && deadline.timeRemaining() > 1) jobs--;
        if (jobs > 0) requestIdleCallback(work); else note('idle');
      });
      fade.onanimationend = () => note('animation');`,
      `<audio id="auto" src="a.wav" autoplay></audio>
      <style>@keyframes fade { to { opacity: 0 } }</style><p id="fade" style="animation: fade 110ms">a</p>`,
    ),
    'a.wav': wave(),
  });
  const { notes, diagnostics } = await play();
  expect(notes).toEqual({
    fast: [375],
    tone: [875],
    music: [[750, true, true]],
    autoplay: [0.5],
    lost: ['NotSupportedError'],
    read: [[0.375, 0.125, 375, 375, 0]],
    task: [300],
    timeout: [400],
    idle: [40],
    animation: [120],
  });
  expect(diagnostics).toMatchObject(ALL_FOLLOWED);
});

test('a sound is decoded only once, unless the game reads its samples', async ({ host }) => {
  const { play } = await host({
    'index.html': page(
      `const file = await (await fetch('a.wav')).arrayBuffer();
      const sound = await new AudioContext().decodeAudioData(file);
      note('sound', [sound.duration, sound.numberOfChannels]);
      onkeydown = () => note('sample', sound.getChannelData(0)[1000] > 0);`,
    ),
    'a.wav': wave().fill(200, 44),
  });
  const events = [{ atMs: 100, type: 'keydown', key: 'KeyA' } as const];
  const { notes, diagnostics } = await play();
  const spared = await play({ sounds: diagnostics.sounds, events });
  expect(spared.notes).toEqual({ sound: notes.sound, sample: [false] });
  expect(await play({ events })).toMatchObject({
    notes: { sample: [true] },
    diagnostics: { sounds: [] },
  });
});

test('animations send their events on virtual time, wherever they are', async ({ host }) => {
  const style = '<style>@keyframes fade { to { opacity: 0 } } b { animation: fade 110ms }</style>';
  const { play } = await host({
    'index.html': page(
      `for (const type of ['start', 'iteration', 'end', 'cancel']) {
        document.addEventListener('animation' + type, (event) => note(event.target.id + ' ' + type, [performance.now(), event.elapsedTime]));
      }
      for (const type of ['run', 'start', 'end']) slide.addEventListener('transition' + type, () => note('slide ' + type));
      old.addEventListener('webkitAnimationEnd', () => note('prefixed'));
      setTimeout(() => { slide.style.opacity = 0; cut.style.animation = 'none'; }, 205);
      const root = closed_.attachShadow({ mode: 'closed' });
      root.innerHTML = '${style}<b>a</b>';
      root.lastChild.onanimationend = () => note('closed root');
      declared.shadowRoot.querySelector('b').onanimationend = () => note('declared root');
      document.createElement('p').animate({ opacity: 0 }, 110).onfinish = () => note('loose');
      let rounds = 0;
      (function again() { slide.animate({ color: 'red' }, 10).onfinish = () => (++rounds < 80 ? again() : note('80 rounds')); })();`,
      `${style}<p id="thrice" style="animation: fade 250ms 3 50ms">a</p><p id="cut" style="animation: fade 9s">a</p>
      <p id="slide" style="transition: opacity 110ms 50ms">a</p><b id="old">a</b><p id="closed_"></p>
      <p id="declared"><template shadowrootmode="open">${style}<b>a</b></template></p>`,
    ),
  });
  const { notes, problems } = await play({ untilMs: 1700 });
  expect(problems.errors).toEqual([]);
  expect(notes).toEqual({
    'thrice start': [[expect.closeTo(60), 0]],
    'thrice iteration': [
      [expect.closeTo(300), 0.25],
      [expect.closeTo(560), 0.5],
    ],
    'thrice end': [[expect.closeTo(800), 0.75]],
    'cut start': [[expect.closeTo(20), 0]],
    'cut cancel': [[expect.closeTo(220), expect.any(Number)]],
    'old start': [[expect.closeTo(20), 0]],
    'old end': [[expect.closeTo(120), 0.11]],
    prefixed: [120],
    'slide run': [220],
    'slide start': [260],
    'slide end': [360],
    'closed root': [120],
    'declared root': [120],
    loose: [120],
    '80 rounds': [1600],
  });
});

test('an ordinary page runs as it does in a browser', async ({ host }) => {
  const { play } = await host({
    'index.html': `<script src="greek.js"></script>${page(`
      note('path', location.pathname);
      let down;
      onkeydown = (event) => { down = event; };
      onkeyup = (event) => note('held', event.timeStamp - down.timeStamp);
      setTimeout(window.Promise.resolve(), 100);
      setTimeout('var made = 1', 100);
      setTimeout(() => note('made', window.made), 200);
      try { requestAnimationFrame(); } catch ({ name }) { note('no callback', name); }
      onpopstate = () => note('back', [performance.now(), location.pathname]);
      setTimeout(() => { history.pushState(0, '', '/level'); history.back(); }, 310);
      setTimeout(() => navigator.locks.request('save', () => note('lock')), 410);
      setTimeout(() => note('never'), Infinity);`)}`,
    'greek.js': `const π = 3; note('π', π); class Map {} class Set {} let Promise;`,
  });
  const { notes, problems } = await play({
    events: [
      { type: 'keydown', key: 'Space', atMs: 100 },
      { type: 'keyup', key: 'Space', atMs: 900 },
    ],
  });
  expect(notes).toEqual({
    π: [3],
    path: ['/'],
    held: [800],
    made: [1],
    never: [0],
    'no callback': ['TypeError'],
    back: [[310, '/']],
    lock: [410],
  });
  expect(problems.errors).toEqual([expect.stringMatching(/^SyntaxError/)]);
});

test('a rewritten page reaches the socket of its own server, and no other', async ({ hostAt }) => {
  const other = await listen('');
  const html =
    page(`window.tried = Promise.all([location.origin, '${other.url}'].map((url) => new Promise((resolve) => {
    const socket = new WebSocket(url.replace('http', 'ws'));
    socket.onopen = socket.onerror = ({ type }) => resolve(type);
  }))).then((types) => note('sockets', types));`);
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(html);
  }).on('upgrade', ({ headers }, socket) => {
    const key = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
    const accept = createHash('sha1').update(key).digest('base64');
    const lines = ['Upgrade: websocket', 'Connection: Upgrade', `Sec-WebSocket-Accept: ${accept}`];
    socket.end(`HTTP/1.1 101 OK\r\n${lines.join('\r\n')}\r\n\r\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { play, close } = await hostAt(`127.0.0.1:${(server.address() as AddressInfo).port}`);
  const { notes } = await play({
    rewriter: { rewrite: ({ read }) => read() },
    meanwhile: (run) =>
      run.devtools.send('Runtime.evaluate', { expression: 'tried', awaitPromise: true }),
  }).finally(() => Promise.all([close(), other.close(), server.close()]));
  expect(notes.sockets).toEqual([['open', 'error']]);
  expect(other.connections()).toBe(0);
});

test('time waits for loading of every kind, in the page and in a worker', async ({ host }) => {
  const { play } = await host({
    'index.html': page(`import './load.js'; new Worker('load.js', { type: 'module' });
      const add = (tag, rest) => new Promise((onload) => document.body.append(Object.assign(document.createElement(tag), rest, { onload })));
      setTimeout(async () => {
        await add('script', { src: 'late.js' });
        await add('link', { rel: 'stylesheet', href: 'a.css' });
        await new Promise((resolve) => document.createElement('canvas').toBlob(resolve));
        await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
        note('elements');
      }, 130);`),
    'load.js': `setTimeout(async () => {
      const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
      const opening = indexedDB.open('saves');
      opening.onupgradeneeded = () => opening.result.createObjectStore('slots');
      const saves = await done(opening);
      for (let slot = 0; slot < 5; slot++) await done(saves.transaction('slots', 'readwrite').objectStore('slots').put(new Uint8Array(1e5), slot));
      let bytes = 0;
      for await (const chunk of (await fetch('level.pak')).body.pipeThrough(new DecompressionStream('gzip'))) bytes += chunk.length;
      await WebAssembly.instantiateStreaming(fetch('game.wasm.br'));
      await crypto.subtle.digest('SHA-256', new Uint8Array(bytes));
      await (await caches.open('assets')).add('a.css');
      await navigator.gpu?.requestAdapter();
      note('loaded', [bytes, performance.now()]);

      const fed = new ReadableStream({ start: (stream) => void setTimeout(() => stream.close(), 100) });
      await new Response(fed).text();
      note('fed');
    }, 110);
    setTimeout(() => import('./late.js').then(() => note('imported')), 610);`,
    'late.js': '',
    'a.css': '',
    'level.pak': gzipSync(Buffer.alloc(3e6)),
    'game.wasm.br': brotliCompressSync(Buffer.from('0061736d01000000', 'hex')),
  });
  const { notes, diagnostics, problems } = await play();
  expect(problems.errors).toEqual([]);
  expect(notes).toEqual({
    loaded: [
      [3e6, 110],
      [3e6, 110],
    ],
    elements: [130],
    fed: [210, 210],
    imported: [750, 750],
  });
  expect(diagnostics).toMatchObject(ALL_FOLLOWED);
});

test('loads end in the order in which they began, whichever is ready first', async ({ hostAt }) => {
  const html = page(`
    const heard = (name) => () => note('order', name);
    const request = (url) => Object.assign(new XMLHttpRequest(), { onload: heard('request ' + url) });
    const send = (url) => { const one = request(url); one.open('GET', url); one.send(); return one; };
    fetch('slow').then(heard('fetch slow'));
    fetch('quick').then(heard('fetch quick'));
    send('slow');
    send('quick').onreadystatechange = ({ target }) => target.readyState === 4 && note('text', target.responseText);
    Object.assign(send('given-up'), { onabort: () => note('aborted') }).abort();
    new AudioContext().decodeAudioData(new ArrayBuffer(8), null, heard('sound'));
    for (const src of ['slow.png', 'quick.png']) Object.assign(new Image(), { onerror: heard(src), src });
    for (const src of ['slow.js', 'quick.js']) {
      document.body.append(Object.assign(document.createElement('script'), { src, async: true, onload: () => note('scripts', src) }));
    }`);
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript');
    setTimeout(() => response.end(url === '/' ? html : '0'), url?.includes('slow') ? 200 : 0);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { play, close } = await hostAt(`127.0.0.1:${(server.address() as AddressInfo).port}`);
  const { notes, diagnostics } = await play().finally(() => Promise.all([close(), server.close()]));
  expect(notes).toEqual({
    order: [
      'fetch slow',
      'fetch quick',
      'request slow',
      'request quick',
      'sound',
      'slow.png',
      'quick.png',
    ],
    text: ['0'],
    aborted: [0],
    scripts: ['slow.js', 'quick.js'],
  });
  expect(diagnostics).toMatchObject(ALL_FOLLOWED);
});

test('an image is ready at once from its second use on, in a new tab and in a used one', async ({
  host,
}) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
  const gif = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
  const { play } = await host({
    'index.html': page(`
      const use = () => { for (const src of ['${gif}', 'a.svg']) note('width', Object.assign(new Image(), { src }).width); };
      use();
      setTimeout(use, 610);`),
    'a.svg': svg,
  });
  for (const _turn of [1, 2]) {
    const { notes } = await play({
      meanwhile: (run) => run.devtools.send('HeapProfiler.collectGarbage'),
    });
    expect(notes).toEqual({ width: [0, 0, 1, 7] });
  }
});

test('messages of windows and broadcasts, and the import of a blob, take no time', async ({
  host,
}) => {
  const { play } = await host({
    'index.html': page(
      `let hops = 0;
      onmessage = async ({ data, source }) => {
        if (data === 'frame') return note('frame', [performance.now(), source === frames[0]]);
        await 0;
        if (++hops === 50 || hops === 300) note('hops');
        postMessage('again');
      };
      setTimeout(() => postMessage('again'), 110);
      const [near, far] = [new BroadcastChannel('a'), new BroadcastChannel('a')];
      far.onmessage = ({ data }) => (data < 5 ? near.postMessage(data + 1) : note('broadcast'));
      setTimeout(() => near.postMessage(0), 210);
      setTimeout(() => import(URL.createObjectURL(new Blob(['note("blob")'], { type: 'text/javascript' }))), 610);
      note('start', Date.now() - performance.timing.navigationStart);`,
      `<iframe srcdoc="<script>setTimeout(() => parent.postMessage('frame', '*'), 70)</script>"></iframe>`,
    ),
  });
  const { notes, diagnostics } = await play();
  expect(notes).toEqual({
    start: [0],
    frame: [[70, true]],
    // An endless chain takes 1 ms a message, after its first 100 tasks.
    hops: [110, 311],
    broadcast: [210],
    blob: [610],
  });
  expect(diagnostics).toMatchObject(ALL_FOLLOWED);
});

test('says what stays on real time', async ({ host }) => {
  const { play } = await host({
    'index.html': page(
      `new SharedWorker('shared.js');
      const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
      const cells = new Int32Array(memory.buffer);
      const thread = new Worker('thread.js');
      thread.postMessage(memory);
      setTimeout(() => {
        thread.postMessage('add');
        while (Atomics.load(cells, 0) === 0);
        note('joined', cells[0]);
      }, 100);
      const surface = document.createElement('canvas').transferControlToOffscreen();
      new Worker('blocks.js').postMessage(surface, [surface]);
      const kept = URL.createObjectURL(new Blob([''], { type: 'text/javascript' }));
      setTimeout(() => import(kept), 610);
      new AudioContext().createAnalyser();`,
      '<iframe sandbox="allow-scripts" src="draws.html"></iframe><iframe sandbox="allow-scripts" src="text.html"></iframe>',
    ),
    'shared.js': '',
    'thread.js': `let cells; onmessage = ({ data }) => data === 'add' ? Atomics.add(cells, 0, 7) : (cells = new Int32Array(data.buffer));`,
    'blocks.js': 'onmessage = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
    'draws.html': '<script>requestAnimationFrame(() => {})</script>',
    'text.html': 'Credits',
  });
  const { notes, diagnostics } = await play();
  expect(notes).toEqual({ joined: [7] });
  expect(diagnostics.abandonedLoads).toEqual(['the import of a blob']);
  expect(diagnostics.foreignClocks.toSorted()).toEqual(['audio', 'worker']);
  expect(diagnostics.unfollowed.map(({ what, url }) => `${what} ${url}`).toSorted()).toEqual([
    'frame /draws.html',
    'shared-worker /shared.js',
    'thread /thread.js',
    'worker /blocks.js',
  ]);
});

test('rewrites the scripts that run after the page script, and no others', async ({ host }) => {
  const { play } = await host({
    'index.html': page(`
      new Worker('classic.js');
      new Worker('module.js', { type: 'module' });
      new SharedWorker('shared.js');
      navigator.serviceWorker.register('service.js');
      await new AudioContext().audioWorklet.addModule('worklet.js');
      const integrity = 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=';
      document.body.append(Object.assign(document.createElement('script'), { integrity, src: 'hashed.js' }));`),
    'classic.js': `importScripts('imported.js'); new Worker('nested.js');`,
    'module.js': `import './static.js'; import('./dynamic.js');`,
    'worklet.js': `import './part.js';`,
    ...Object.fromEntries(
      ['imported', 'nested', 'static', 'dynamic', 'hashed', 'shared', 'service', 'part'].map(
        (name) => [`${name}.js`, ''],
      ),
    ),
  });
  const offered: string[] = [];
  const rewriter: Rewriter = {
    rewrite: async ({ url, isPage, read }) => {
      if (isPage) return undefined;
      const name = url.replace(/.*\/|\.js/g, '');
      offered.push(name);
      return Buffer.from(`note('ran', '${name}'); ${await read()}`);
    },
  };
  const followed = ['classic', 'dynamic', 'hashed', 'imported', 'module', 'static'];
  expect((await play()).notes).toEqual({});
  const { notes, diagnostics } = await play({ rewriter });
  expect(notes.ran?.toSorted()).toEqual(followed);
  expect(diagnostics.unrewritten).toEqual(['/nested.js']);
  expect(offered.toSorted()).toEqual(followed);
  expect((await play()).notes).toEqual({});
});

test('a tab fetches a script once, unless it comes after time has moved', async ({ host }) => {
  const { play } = await host({
    'index.html': `<script src="early.js"></script>${page(`setTimeout(() => import('./late.js'), 610);`)}`,
    'early.js': `note('early');`,
    'late.js': `note('late');`,
  });
  const offered: string[] = [];
  const rewriter: Rewriter = {
    rewrite: async ({ url, isPage }) => void (isPage || offered.push(basename(url))),
  };
  for (const _turn of [1, 2]) {
    expect((await play({ rewriter })).notes).toEqual({ early: [0], late: [750] });
  }
  expect(offered).toEqual(['early.js', 'late.js', 'late.js']);
});

test('requests go past a service worker that has taken the page over', async ({ host }) => {
  const { play } = await host({
    'index.html': page(`
      navigator.serviceWorker.register('service.js');
      window.taken = new Promise((resolve) => { navigator.serviceWorker.oncontrollerchange = resolve; });
      setTimeout(() => import('./late.js'), 610);`),
    'service.js': `onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(Response.error());`,
    'late.js': `note('late');`,
  });
  const { notes } = await play({
    meanwhile: (run) =>
      run.devtools.send('Runtime.evaluate', { expression: 'taken', awaitPromise: true }),
  });
  expect(notes).toEqual({ late: [750] });
});

test('what comes with real frames reaches the game when it is due', async ({ host }) => {
  const { play } = await host({
    'index.html': page(
      `new ResizeObserver(() => note('size')).observe(box);
      new IntersectionObserver(([{ isIntersecting }]) => note('seen', [performance.now(), isIntersecting])).observe(box);
      onscroll = () => note('scroll');
      ask.onclose = () => note('closed');
      onpointermove = ({ clientX }) => note('moved', [performance.now(), clientX]);
      onkeyup = ({ key }) => note('key', key);
      setTimeout(() => { box.style.width = '20px'; ask.show(); }, 110);
      setTimeout(() => ask.close(), 210);
      setTimeout(() => scrollTo(0, 3000), 310);`,
      '<div id="box" style="width: 9px; height: 9px"></div><dialog id="ask"></dialog><div style="height: 9000px"></div>',
    ),
  });
  const { notes } = await play({ events: [{ type: 'pointermove', x: 7, y: 7, atMs: 410 }] });
  expect(notes).toEqual({
    size: [0, 110],
    seen: [
      [0, true],
      [310, false],
    ],
    closed: [210],
    scroll: [310],
    moved: [[410, 7]],
  });
});

test('runs share nothing, whether at once or in turn', async ({ host }) => {
  const { play } = await host({
    'index.html': page(`
      note('found', [localStorage.length, sessionStorage.length, document.cookie, name, (await indexedDB.databases()).length]);
      const save = () => { localStorage.a = sessionStorage.a = document.cookie = window.name = 'a=1'; };
      save();
      onpagehide = save;
      indexedDB.open('saves');
      setTimeout(() => note('kept', localStorage.a), 500);`),
  });
  const first = await Promise.all([play(), play()]);
  for (const { notes } of [...first, await play()]) {
    expect(notes).toEqual({ found: [[0, 0, '', '', 0]], kept: ['a=1'] });
  }
});

test('a browser that dies is not blamed on the game', async ({ host }) => {
  const { play } = await host({ 'index.html': '' });
  const crashed = play({
    meanwhile: (run) => run.devtools.send('Browser.close').catch(() => {}),
    untilMs: Infinity,
  });
  await expect(crashed).rejects.toThrow('The browser closed');
});

test('the fence holds for every kind of worker, and what they tried is listed', async ({
  host,
}) => {
  const other = await listen('');
  const files = nosyWorkers(other.url);
  const reach = `fetch('${other.url}/apart').catch(() =>`;
  const { play } = await host({
    ...files,
    'index.html': `${files['index.html']}${page(`
      const answer = (port) => new Promise((resolve) => { port.onmessage = ({ data }) => resolve(note('apart', data)); });
      navigator.serviceWorker.register('service.js');
      navigator.serviceWorker.ready.then(({ active }) => active.postMessage(0));
      window.answered = Promise.all([answer(new SharedWorker('shared.js').port), answer(navigator.serviceWorker)]);`)}`,
    'shared.js': `onconnect = ({ ports }) => ${reach} ports[0].postMessage('refused'));`,
    'service.js': `onmessage = ({ source }) => ${reach} source.postMessage('refused'));`,
  });
  const { notes, problems } = await play({
    meanwhile: (run) =>
      run.devtools.send('Runtime.evaluate', { expression: 'answered', awaitPromise: true }),
  }).finally(other.close);
  expect(other.connections()).toBe(0);
  expect(notes.apart).toEqual(['refused', 'refused']);
  const tried = ['classic', 'module', 'blob', 'nested', 'engine.js'];
  expect(problems.blocked).toEqual(
    expect.arrayContaining(tried.map((name) => `${other.url}/${name}`)),
  );
  expect(problems.missing.toSorted()).toEqual(['lost.js', 'private.txt']);
  expect(problems.lostScripts.toSorted()).toEqual([`${other.url}/engine.js`, 'lost.js']);
  expect(problems.errors).toEqual([
    expect.stringMatching(/^ReferenceError: undefinedName is not defined \(nested\.js:4:\d+\)$/),
  ]);
});
