// Whose code a file is. It decides which line is named, and never the verdict.

const PACKAGE = /(^|\/)(node_modules|bower_components|@vite|@react-refresh|\.vite)(\/|$)/;
const VENDOR_FOLDER = /(^|\/)(libs?|libraries|vendors?|third[-_]?party)\//i;
const ENGINE_NAMES = [
  'babylon(\\.\\w+)*',
  'box2d\\w*',
  'c[23]runtime',
  'cannon(-es)?',
  'cocos2d\\S*',
  'crafty',
  '(create|easel|tween)js',
  'excalibur',
  'gsap',
  'howler',
  'jquery',
  'kaboom',
  'kaplay',
  'kontra',
  'littlejs',
  'matter',
  'melonjs',
  'p5(\\.\\w+)?',
  'phaser(-arcade-physics)?',
  'pixi',
  'planck',
  'playcanvas(-stable)?',
  'react(-dom)?',
  '(rpg|rmmz)_\\w+',
  'stats',
  'three',
];
const ENGINE_FILE = new RegExp(
  `(^|/)(${ENGINE_NAMES.join('|')})([-.](v?\\d+|min|module|esm|core|umd|production))*\\.m?js$`,
  'i',
);

/** For a script as it is served. */
export function isLibraryScript(path: string): boolean {
  return (
    PACKAGE.test(path) ||
    ENGINE_FILE.test(path) ||
    (VENDOR_FOLDER.test(path) && !path.includes('src/'))
  );
}

/** For a file that a source map names, where `lib/` and `stats.js` may well be the game's own. */
export function isLibrarySource(path: string): boolean {
  return PACKAGE.test(path);
}
