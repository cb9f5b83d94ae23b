import { books } from './books.ts';

/** A box that drifts, and that the right arrow hurries, with some `work` in each frame. */
export function playWith(work: () => number): void {
  const pen = document.body.appendChild(document.createElement('canvas')).getContext('2d');
  let [x, step] = [0, 1];
  addEventListener('keydown', ({ code }) => {
    if (code === 'ArrowRight') step = 3;
  });
  addEventListener('keyup', () => {
    step = 1;
  });
  requestAnimationFrame(function frame() {
    Reflect.set(books, 'result', work());
    x += step;
    pen?.clearRect(0, 0, 300, 150);
    pen?.fillRect(x % 280, 60, 20, 20);
    books.frames++;
    requestAnimationFrame(frame);
  });
}
