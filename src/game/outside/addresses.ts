// How the public CDNs name the files of npm packages.

/** What an address on a CDN asks for. */
export interface PackageAddress {
  name: string;
  /** A version, a range or a tag. Empty for the latest. */
  version: string;
  /** Within the package. Empty for its default file. */
  path: string;
  /** cdnjs keeps a package's built files without their folder. A `module` has been made an ES module. */
  form: 'unpkg' | 'jsdelivr' | 'cdnjs' | 'module';
}

/** Where every CDN's modules are answered, so that a game gets one copy of each. */
export const MODULE_HOST = 'esm.sh';

const FORMS = new Map<string, [prefix: RegExp, form: PackageAddress['form']]>([
  ['unpkg.com', [/^\//, 'unpkg']],
  ['www.unpkg.com', [/^\//, 'unpkg']],
  ['cdn.jsdelivr.net', [/^\/npm\//, 'jsdelivr']],
  ['fastly.jsdelivr.net', [/^\/npm\//, 'jsdelivr']],
  ['cdnjs.cloudflare.com', [/^\/ajax\/libs\//, 'cdnjs']],
  ['esm.run', [/^\//, 'module']],
  [MODULE_HOST, [/^\/(v\d+\/|stable\/)?\*?/, 'module']],
]);
export const CDN_HOSTS = [...FORMS.keys()];

/** Names and versions go into a command for the user's shell, so they hold nothing that it reads. */
const NPM_PATH =
  /^(?<name>(?:@\w[\w.-]*\/)?\w[\w.-]*)(?:@(?<version>[~^]?[\w.+-]+))?(?:\/(?<path>.*))?$/;
const CDNJS_PATH = /^(?<name>\w[\w.-]*)\/(?<version>[\w.+-]+)\/(?<path>.+)$/;

/** The libraries that have another name on npm than on cdnjs. */
const NPM_NAMES = new Map([
  ['cannon.js', 'cannon'],
  ['crafty', 'craftyjs'],
  ['hammer.js', 'hammerjs'],
  ['lodash.js', 'lodash'],
  ['p2.js', 'p2'],
  ['p5.js', 'p5'],
  ['paper.js', 'paper'],
  ['three.js', 'three'],
  ['tween.js', '@tweenjs/tween.js'],
  ['underscore.js', 'underscore'],
]);

export function packageAt(url: string): PackageAddress | undefined {
  if (!URL.canParse(url)) return undefined;
  const { host, pathname, searchParams } = new URL(url);
  const [prefix, form] = FORMS.get(host) ?? [];
  if (!form || !prefix?.test(pathname)) return undefined;
  const rest = decoded(pathname.replace(prefix, ''));
  const bare = rest.replace(/\/\+esm$/, '');
  const parts = (form === 'cdnjs' ? CDNJS_PATH : NPM_PATH).exec(bare)?.groups ?? {};
  const { name, version = '', path = '' } = parts;
  if (!name) return undefined;
  if (form === 'cdnjs') {
    const listed = name.toLowerCase();
    // Three.js calls its version 0.128.0 "r128".
    const release = listed === 'three.js' ? version.replace(/^r?(\d+)$/, '0.$1.0') : version;
    return { name: NPM_NAMES.get(listed) ?? listed, version: release, path, form };
  }
  const isModule = bare !== rest || (form === 'unpkg' && searchParams.has('module'));
  return { name, version, path, form: isModule ? 'module' : form };
}

export function installCommand({ name, version }: PackageAddress): string {
  const wanted = version ? `${name}@${version}` : name;
  return `npm install --save-dev --save-exact ${/[~^]/.test(version) ? `"${wanted}"` : wanted}`;
}

/** A path with a stray percent sign is left as it is. */
export function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
