import { mix, type Sketch, textLook } from './sketch.ts';

const MOST_ELEMENTS = 1500;

/** The elements that can be seen, shadow trees included. */
export function shownElements(root: ParentNode = document): Element[] {
  return [...root.querySelectorAll('*')]
    .filter((element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    )
    .flatMap((element) => [
      element,
      ...(element.shadowRoot ? shownElements(element.shadowRoot) : []),
    ])
    .slice(0, MOST_ELEMENTS);
}

/** What an element says itself, apart from its children. */
export function ownText({ childNodes }: Element): string {
  const texts = [...childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
  return texts.join(' ').replace(/\s+/g, ' ').trim();
}

/** Notes each element as it is now. */
export function noteElements(sketch: Sketch): void {
  for (const element of shownElements()) {
    const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
    if (right < 0 || bottom < 0 || x > innerWidth || y > innerHeight) continue;
    const text = ownText(element);
    const attributes = ['class', 'style', 'src'].map((name) => element.getAttribute(name));
    const name = `${element.localName}#${element.id}.${element.classList[0] ?? ''}`;
    const look = text ? textLook(text) : name.replace(/\d+/g, '0');
    const hash = mix(0, [x, y, width, height, text, ...attributes]);
    sketch.note(look, hash);
  }
}
