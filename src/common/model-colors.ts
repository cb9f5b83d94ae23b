import type { ModelName } from '../loop/index.ts';

/** One colour for each model, wherever it appears: for dark backgrounds, and for light ones. */
export const MODEL_COLORS: Record<ModelName, { dark: string; light: string }> = {
  naive: { dark: '#ff7a85', light: '#c22f41' },
  fixed: { dark: '#ffb454', light: '#9a5b00' },
  variable: { dark: '#c792ff', light: '#7d3fd0' },
  'semi-fixed': { dark: '#5bb0ff', light: '#1565c0' },
  event: { dark: '#c3d957', light: '#5c6f00' },
  async: { dark: '#3ddbb8', light: '#00755f' },
};
