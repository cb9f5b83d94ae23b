import type { Files } from '../../write-files.ts';

export const page = (code: string, markup = '') =>
  `<body>${markup}<script type="module">${code}</script>`;

/** Half a second of silence. */
export function wave(): Buffer {
  const header =
    '52494646c40f000057415645666d74201000000001000100401f0000401f00000100080064617461a00f0000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(4000, 128)]);
}

/** Each kind of worker reaches for `url` and for a file above the game, and one draws per frame. */
export function nosyWorkers(url: string): Files {
  const reach = (kind: string) => `
    new WebSocket('${url.replace('http', 'ws')}/${kind}');
    var tried = Promise.allSettled([fetch('${url}/${kind}'), fetch('/%2e%2e/private.txt')]);`;
  return {
    'index.html': page(
      `const surface = view.transferControlToOffscreen();
      const painter = new Worker('classic.js');
      new Worker('module.js', { type: 'module' });
      new Worker('lost.js');
      new Worker(URL.createObjectURL(new Blob([${JSON.stringify(reach('blob'))}])));
      painter.postMessage(surface, [surface]);`,
      '<canvas id="view" width="400" height="300"></canvas>',
    ),
    'classic.js': `${reach('classic')} new Worker('nested.js');
      onmessage = ({ data }) => {
        const pen = data.getContext('2d');
        let x = 0;
        requestAnimationFrame(function tick(now) {
          pen.clearRect(0, 0, 400, 300);
          pen.fillRect((x += 0.2), 100, 20, 20);
          postMessage(now);
          requestAnimationFrame(tick);
        });
      };`,
    'module.js': `${reach('module')} import('${url}/engine.js').catch(() => {});`,
    'nested.js': `${reach('nested')}\nundefinedName();`,
  };
}
