// Reads clips with a plain browser's own decoders.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../src/cli/game/find-browser.ts';

const PAGES = {
  canvas: `<canvas width=600 height=200></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    function draw(x) {
      pen.fillStyle = 'blue';
      pen.fillRect(0, 0, 600, 200);
      pen.fillStyle = 'red';
      pen.fillRect(x, 60, 30, 80);
    }`,
  webgl: `<canvas width=600 height=200></canvas><script>
    const gl = document.querySelector('canvas').getContext('webgl');
    function draw(x) {
      gl.disable(gl.SCISSOR_TEST);
      gl.clearColor(0, 0, 1, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, 60, 30, 80);
      gl.clearColor(1, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }`,
  dom: `<div style="position: relative; width: 600px; height: 200px; background: blue">
    <div id=box style="position: absolute; top: 60px; width: 30px; height: 80px; background: red"></div>
    </div><script>
    function draw(x) {
      box.style.left = x + 'px';
    }`,
};

/** A red box that crosses a blue field of 600 px, by 2 px in each frame. */
export function boxPage(kind: keyof typeof PAGES): string {
  return `<!doctype html>${PAGES[kind]}
    let x = 0;
    requestAnimationFrame(function frame() {
      x += 2;
      draw(x % 570);
      requestAnimationFrame(frame);
    });
    </script>`;
}

/** How many of the game's pixels the box has come in each pane of the top row, at each moment. */
export async function boxesIn(path: string, seconds: number[]): Promise<number[][]> {
  const browser = await chromium.launch({ executablePath: findBrowser(undefined) });
  try {
    const page = await browser.newPage();
    // The decoder for GIFs needs a secure context.
    await page.goto(pathToFileURL('LICENSE').href);
    const type = path.endsWith('.gif') ? 'image/gif' : 'video/webm';
    const url = `data:${type};base64,${readFileSync(path, 'base64')}`;
    return (await page.evaluate(middleRows, { url, seconds })).map((row) =>
      [...row.matchAll(/(b+).?r+.?b+/g)].map(
        ([pane, before]) => (600 * before.length) / pane.length,
      ),
    );
  } finally {
    await browser.close();
  }
}

/** Runs in the page. Gives each row as a letter for each pixel: red, blue, or neither. */
async function middleRows({ url, seconds }) {
  const gifFrame = async (second) => {
    const data = await (await fetch(url)).arrayBuffer();
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    for (let frameIndex = 0; ; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      if (image.timestamp + image.duration > 1e6 * second) return createImageBitmap(image);
      image.close();
    }
  };
  const videoFrame = async (second) => {
    const video = Object.assign(document.createElement('video'), { src: url });
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    video.currentTime = second;
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    return createImageBitmap(video);
  };
  const rows: string[] = [];
  for (const second of seconds) {
    const image = await (url.startsWith('data:image') ? gifFrame : videoFrame)(second + 0.005);
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, image.height / 2, image.width, 1);
    const letters = Array.from({ length: image.width }, (_, x) => {
      const [red, , blue] = data.subarray(4 * x);
      return Math.max(red, blue) < 70 ? '.' : red > blue ? 'r' : 'b';
    });
    rows.push(letters.join(''));
  }
  return rows;
}
