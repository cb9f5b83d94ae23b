/** A key of a US keyboard, in the three ways that games ask about one. */
export interface Key {
  code: string;
  key: string;
  keyCode: number;
}

const run = (count: number, make: (index: number) => Key): Key[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Keys whose `code` is also their `key`. */
const NAMED = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Pause: 19,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
};
const MODIFIERS = { Shift: 16, Control: 17, Alt: 18 };
const OTHERS: Record<string, [string, number]> = {
  Space: [' ', 32],
  NumpadEnter: ['Enter', 13],
  Semicolon: [';', 186],
  Equal: ['=', 187],
  Comma: [',', 188],
  Minus: ['-', 189],
  Period: ['.', 190],
  Slash: ['/', 191],
  Backquote: ['`', 192],
  BracketLeft: ['[', 219],
  Backslash: ['\\', 220],
  BracketRight: [']', 221],
  Quote: ["'", 222],
};

const KEYS: Key[] = [
  ...run(26, (n) => {
    const letter = String.fromCharCode(65 + n);
    return { code: `Key${letter}`, key: letter.toLowerCase(), keyCode: 65 + n };
  }),
  ...run(10, (n) => ({ code: `Digit${n}`, key: `${n}`, keyCode: 48 + n })),
  ...run(10, (n) => ({ code: `Numpad${n}`, key: `${n}`, keyCode: 96 + n })),
  ...run(12, (n) => ({ code: `F${n + 1}`, key: `F${n + 1}`, keyCode: 112 + n })),
  ...Object.entries(NAMED).map(([code, keyCode]) => ({ code, key: code, keyCode })),
  ...Object.entries(MODIFIERS).flatMap(([key, keyCode]) =>
    ['Left', 'Right'].map((side) => ({ code: key + side, key, keyCode })),
  ),
  ...Object.entries(OTHERS).map(([code, [key, keyCode]]) => ({ code, key, keyCode })),
];

/** Finds a key by its `code` or its `key`, in any case. `Left` and the like mean the arrows. */
export function findKey(name: string): Key | undefined {
  const names = [name.toLowerCase(), `arrow${name.toLowerCase()}`];
  return KEYS.find(
    ({ code, key }) => names.includes(code.toLowerCase()) || names.includes(key.toLowerCase()),
  );
}
