/** For code that the tests run inside the page. */
declare const looplab: import('../../src/bridge/wire.ts').PreloadApi;
