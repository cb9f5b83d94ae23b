const down = new Set<string>();
addEventListener('keydown', ({ code }) => down.add(code));
addEventListener('keyup', ({ code }) => down.delete(code));

export function isHeld(code: string): boolean {
  return down.has(code);
}
