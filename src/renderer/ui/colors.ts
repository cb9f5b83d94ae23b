import { signal } from '@preact/signals';
import { MODEL_COLORS } from '../../common/model-colors.ts';
import type { ModelName } from '../../loop/index.ts';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const current = (): 'dark' | 'light' => (prefersLight.matches ? 'light' : 'dark');
const theme = signal(current());
prefersLight.addEventListener('change', () => {
  theme.value = current();
});

type Token = 'panel' | 'raised' | 'line' | 'text' | 'muted' | 'accent' | 'good' | 'warn' | 'bad';

/** Reading it in a component or an effect also follows the theme. */
export function modelColor(model: ModelName): string {
  return MODEL_COLORS[model][theme.value];
}

/** A colour of theme.css, for a canvas. Like `modelColor`, it follows the theme. */
export function themeColor(token: Token): string {
  void theme.value;
  return getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);
}
