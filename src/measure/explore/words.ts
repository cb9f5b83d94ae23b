import { findKey } from '../../game/input/keys.ts';

// What a game's own words say about its buttons and keys. They decide only what is tried first and
// what is left alone, never what a move did.

const STARTS = anyWord(
  'play|start|begin|new game|continue|skip|single ?player|(1|one) ?player',
  'jouer|jugar|jogar|gioca|spielen|iniciar|graj|играть|начать',
);
/** These say so only when they stand alone. */
const STARTS_ALONE = /^\W*(go|ok|next|easy|normal|1p|level ?0?1)\W*$/i;
const STARTS_UNSPACED = /开始|開始|スタート|はじめ|시작/;
const HARMS = anyWord(
  'paused?|stop|mute|unmute|sound|music|audio|volume|quit|exit|back|menu|reset|restart|delete|clear|erase',
  'options?|settings?|credits?|about|help|how to|instructions?|scores?|leaderboards?|full ?screen',
  'share|tweet|twitter|facebook|github|source|download|install|buy|shop|store|donate|log ?in|sign|more games',
);

function anyWord(...lists: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(${lists.join('|')})(?!\\p{L})`, 'iu');
}

/** Names such as `btnPlay` and `start_button.png` are words too. */
function spaced(label: string): string {
  return label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/(btn|button)/gi, ' $1 ');
}

/** Whether a label promises something other than play: to leave, pause, mute or quit. */
export function isHarmful(label: string): boolean {
  return HARMS.test(spaced(label));
}

export function invitesPlay(label: string): boolean {
  const patterns = [STARTS, STARTS_ALONE, STARTS_UNSPACED];
  return patterns.some((pattern) => pattern.test(spaced(label))) && !isHarmful(label);
}

export function saysPaused(text: string): boolean {
  return /\bpaused?\b/i.test(text);
}

/** The codes of the keys that some text names: those it says to press, and those it only lists. */
export function keysNamed(texts: string[]): { asked: string[]; listed: string[] } {
  const phrases = texts.flatMap((text) => text.split(/[,.;·•|]/)).filter((one) => !isHarmful(one));
  const keys = (pattern: RegExp): string[] => {
    const names = phrases.flatMap((phrase) =>
      [...phrase.matchAll(pattern)].map(([, name = '']) => name),
    );
    return [...new Set(names.flatMap((name) => findKey(name)?.code ?? []))];
  };
  return {
    asked: keys(/\b(?:press|hit|push)\W+(?:the\W+)?(?!a key)(enter|space|[a-z1-9](?!\w))/gi),
    listed: keys(/(?<![\w'])([A-Z])(?![\w'])/g),
  };
}
