// The standard gamepad's controls in the order of their indices, named as on an Xbox pad.

export const PAD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'],
  ...['Up', 'Down', 'Left', 'Right', 'Home'],
];
export const PAD_AXES = ['LeftX', 'LeftY', 'RightX', 'RightY'];
/** As many as Chromium has room for. */
export const MOST_PADS = 4;

/** The proper name of a button or an axis, given in any case. */
export function findControl(name: string): string | undefined {
  return [...PAD_BUTTONS, ...PAD_AXES].find((one) => one.toLowerCase() === name.toLowerCase());
}
