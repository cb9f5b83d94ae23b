import type { Recorder } from '../recorder.ts';
import { blankSighting, PIXEL_GRAIN, type Sighting, type Sort, sortOf } from '../sighting.ts';
import { classesOf, type FrameFacts } from './box.ts';

// In a game of cells no element ever moves. What moves is a mark: a class, a colour, a `data-`
// attribute or a letter. It is followed by the middle of the cells that have just gained it.

const COLOUR = /(?:^|;)\s*background(?:-color|-image)?:\s*([^;]{1,40})/;
/** Longer texts are prose, or a log. */
const LONGEST_TEXT = 20_000;
/** A cell holds one letter, or an emoji of two. */
const LONGEST_CELL = 2;
/** Marks such as ids and counters never come again, and only take up room. */
const MOST_MARKS = 2000;

interface Cell {
  marks: string[];
  text: string;
}

interface Mark {
  sort: Sort;
  sighting: Sighting;
  /** Over the cells that gained it in this frame. */
  sumX: number;
  sumY: number;
  count: number;
}

export class Marks {
  readonly #cells = new WeakMap<Element, Cell>();
  readonly #marks = new Map<string, Mark>();
  readonly #gained = new Set<Mark>();
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  knows(element: Element): boolean {
    return this.#cells.has(element);
  }

  /** Notes what an element has gained since it was last looked at. */
  look(element: Element, { stack, rectOf }: FrameFacts): void {
    const before = this.#cells.get(element);
    const cell = { marks: marksOf(element), text: textOf(element) };
    this.#cells.set(element, cell);
    if (!before) return;
    const gain = (name: string, across: number, down: number): void => {
      const { x, y, width, height } = rectOf(element);
      const mark = width > 0 && this.#markOf(`${name} of ${element.localName} cells`);
      if (!mark) return;
      mark.sumX += x + scrollX + across * width;
      mark.sumY += y + scrollY + down * height;
      mark.count++;
      mark.sighting.stack = stack;
      this.#gained.add(mark);
    };
    for (const name of cell.marks) if (!before.marks.includes(name)) gain(name, 0.5, 0.5);
    if (cell.text === before.text) return;
    findNewLetters(before.text, cell.text, gain);
    // A number may stand alone in its element, so that is what names it.
    if (element.id) this.#recorder.signals.show(`${element.id.replace(/\d/g, '')}: ${cell.text}`);
    else this.#recorder.signals.show(cell.text);
  }

  /** Ends a frame. */
  show(): void {
    for (const mark of this.#gained) {
      mark.sighting.values[0] = mark.sumX / mark.count;
      mark.sighting.values[1] = mark.sumY / mark.count;
      this.#recorder.see(mark, mark.sort, mark.sighting);
      Object.assign(mark, { sumX: 0, sumY: 0, count: 0 });
    }
    this.#gained.clear();
  }

  #markOf(kind: string): Mark | undefined {
    if (!this.#marks.has(kind) && this.#marks.size < MOST_MARKS) {
      const sort = sortOf(kind, PIXEL_GRAIN, { position: 2 });
      this.#marks.set(kind, { sort, sighting: blankSighting(sort), sumX: 0, sumY: 0, count: 0 });
    }
    return this.#marks.get(kind);
  }
}

function marksOf(element: Element): string[] {
  const classes = classesOf(element).match(/\S+/g) ?? [];
  const marks = classes.map((name) => `class “${name}”`);
  const [, colour] = COLOUR.exec(element.getAttribute('style') ?? '') ?? [];
  if (colour) marks.push(`colour ${colour}`);
  for (const name of element.getAttributeNames()) {
    if (name.startsWith('data-')) marks.push(`${name}=“${element.getAttribute(name)}”`);
  }
  return marks;
}

/** An element's own text, if it holds nothing else. */
function textOf(element: Element): string {
  let text = '';
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) text += node.data;
    else if (node instanceof HTMLBRElement) text += '\n';
    else if (node instanceof Element) return '';
  }
  return text.length > LONGEST_TEXT ? '' : text;
}

/** Gives each new letter's place as shares of the width and the height. Digits are scores. */
function findNewLetters(
  before: string,
  now: string,
  onLetter: (name: string, across: number, down: number) => void,
): void {
  // A text that changes its length is a label, in which letters move only as the words change.
  if (now.length > LONGEST_CELL && now.length !== before.length) return;
  const [rowsBefore, rows] = [before.split('\n'), now.split('\n')];
  for (const [down, row] of rows.entries()) {
    if (row === rowsBefore[down]) continue;
    const [lettersBefore, letters] = [[...(rowsBefore[down] ?? '')], [...row]];
    for (const [across, letter] of letters.entries()) {
      if (letter === lettersBefore[across] || /[\s\d]/.test(letter)) continue;
      onLetter(`letter “${letter}”`, (across + 0.5) / letters.length, (down + 0.5) / rows.length);
    }
  }
}
