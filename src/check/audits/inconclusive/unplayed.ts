import type { InconclusiveRule } from '../case.ts';

export const inputIgnored: InconclusiveRule = ({ evidence, answersInput }) =>
  !answersInput && !evidence.explored && evidence.input.events.length > 0
    ? 'The input changed nothing, so the game was not played. Check its keys, places and times against the game, or leave it out.'
    : undefined;

export const stillAtTitle: InconclusiveRule = ({ base, answersInput }) => {
  const prompt = base.digest.find((digest) => digest.prompt)?.prompt;
  return prompt && !answersInput
    ? `Only the start screen was seen: it still says “${prompt}”. Script the key press or the click that starts the game.`
    : undefined;
};

export const exploringCutShort: InconclusiveRule = ({ evidence: { explored } }) => {
  const limit = explored?.limits[0];
  return limit && `No way to play the game was found. ${limit} Script some input.`;
};
