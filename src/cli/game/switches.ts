import { type Fence, QUICK_WARM_UP, UNSTEADY_FEATURES } from '../../game/browser.ts';
import { isRoot, NO_SANDBOX } from './sandbox.ts';

/** The browser asks nothing of the network, the user or the system on its own behalf. */
const QUIET = [
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-edgeupdater',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-search-engine-choice-screen',
  '--disable-sync',
  '--disable-updater-scheduler',
  '--metrics-recording-only',
  '--no-default-browser-check',
  '--no-first-run',
  '--no-service-autorun',
  '--password-store=basic',
  '--use-mock-keychain',
];
const NOISY_FEATURES = [
  'AimEnabled',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  'msForceBrowserSignIn',
];

/** Each of these starts a process or builds a view that no run needs. */
const COSTLY_FEATURES = [
  'InitialWebUI',
  'LensOverlay',
  'PreloadTopChromeWebUI',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** A process would keep no script of over 3 MB for its next page, and an engine is larger. */
const LARGE_CACHE =
  'MemoryCacheStrongReference:memory_cache_strong_ref_resource_size_threshold/100000000/memory_cache_strong_ref_total_size_threshold/200000000';

/** A game runs as it would in front of a player, from its first moment. */
const IN_FRONT = [
  '--allow-pre-commit-input',
  '--autoplay-policy=no-user-gesture-required',
  '--disable-back-forward-cache',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-hang-monitor',
  '--disable-ipc-flooding-protection',
  '--disable-renderer-backgrounding',
  // It would follow the real clock.
  '--disable-smooth-scrolling',
  '--force-color-profile=srgb',
  // WebGL on a machine with no GPU, as most CI machines are.
  '--enable-unsafe-swiftshader',
];

const HEADLESS = [
  '--headless',
  '--hide-scrollbars',
  '--mute-audio',
  '--no-startup-window',
  '--remote-debugging-pipe',
  // A headless browser would say that there is no mouse.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  // Containers have little shared memory.
  '--disable-dev-shm-usage',
  // On Windows, a browser that starts itself again loses the pipe.
  '--do-not-de-elevate',
  '--edge-skip-compat-layer-relaunch',
];

export function switchesFor(profileFolder: string, fence: Fence | undefined): string[] {
  const features = [...NOISY_FEATURES, ...COSTLY_FEATURES, ...UNSTEADY_FEATURES, 'PaintHolding'];
  return [
    ...QUIET,
    ...IN_FRONT,
    ...HEADLESS,
    QUICK_WARM_UP,
    `--enable-features=SkipListAccountsWithoutGaiaCookies,${LARGE_CACHE}`,
    `--disable-features=${features}`,
    `--user-data-dir=${profileFolder}`,
    '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
    ...(fence ? [`--proxy-server=${fence.proxy}`, `--proxy-bypass-list=${fence.bypass}`] : []),
    ...(isRoot() ? [NO_SANDBOX] : []),
  ];
}
