// electron-builder's own .deb target has to download a Ruby to run fpm. dpkg-deb is enough.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './run.js';

const { author, description, version } = JSON.parse(
  fs.readFileSync(join(ROOT, 'package.json'), 'utf8'),
);

const APP_FOLDER = 'opt/LoopLab';
const EXECUTABLE = 'looplab-desktop';
const ICONS = 'usr/share/icons/hicolor';

/** Where each file of the checkout goes. */
const FILES = {
  LICENSE: 'usr/share/doc/looplab/copyright',
  'resources/icon.png': `${ICONS}/512x512/apps/${EXECUTABLE}.png`,
  'resources/icon.svg': `${ICONS}/scalable/apps/${EXECUTABLE}.svg`,
  [`resources/${EXECUTABLE}.desktop`]: `usr/share/applications/${EXECUTABLE}.desktop`,
};

/** Ubuntu 24.04 and Debian 13 renamed some libraries with "t64". GTK brings the rest of X11. */
const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  'libgl1',
];

/**
 * Packs the unpacked Linux app, and gives the path of the package.
 * @param {string} unpacked
 * @returns {string}
 */
export function buildDeb(unpacked) {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const deb = join(dirname(unpacked), `looplab_${version}_${architecture}.deb`);
  const tree = fs.mkdtempSync(`${deb}-`);
  try {
    layOut(tree, unpacked);
    writeControl(tree, architecture);
    setModes(tree);
    // The default level takes minutes on a small computer.
    execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, deb]);
    return deb;
  } finally {
    fs.rmSync(tree, { recursive: true });
  }
}

/**
 * @param {string} tree
 * @param {string} unpacked
 */
function layOut(tree, unpacked) {
  fs.cpSync(unpacked, join(tree, APP_FOLDER), { recursive: true });
  for (const [from, to] of Object.entries(FILES)) fs.cpSync(join(ROOT, from), join(tree, to));
  fs.mkdirSync(join(tree, 'usr/bin'));
  fs.symlinkSync(`/${APP_FOLDER}/${EXECUTABLE}`, join(tree, 'usr/bin', EXECUTABLE));
}

/**
 * @param {string} tree
 * @param {string} architecture
 */
function writeControl(tree, architecture) {
  const kilobytes = Number.parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }), 10);
  const control = `Package: looplab
Version: ${version.replace('-', '~')}
Architecture: ${architecture}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Section: devel
Priority: optional
Description: game loop profiler
 ${description}.
`;
  fs.mkdirSync(join(tree, 'DEBIAN'));
  fs.writeFileSync(join(tree, 'DEBIAN/control'), control);
}

/** @param {string} tree */
function setModes(tree) {
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Where user namespaces are restricted, as on Ubuntu 24.04, Chromium starts its sandbox through
  // this helper instead, provided that it is setuid root.
  fs.chmodSync(join(tree, APP_FOLDER, 'chrome-sandbox'), 0o4755);
}
