import { accessSync, constants } from 'node:fs';
import { app } from 'electron';
import { z } from 'zod';

/** Chromium reorders a launch's arguments on their way to the running app, so they go as data. */
const handOver = z.object({ argv: z.array(z.string()) });

/** Gives this command line to the app that is running already, if there is one. */
export function handOverToRunningApp(): boolean {
  if (app.requestSingleInstanceLock({ argv: process.argv })) return false;
  // The lock is a file, so in a read-only folder it is refused although nothing else is running.
  return isWritable(app.getPath('userData'));
}

export function onLaterLaunch(listener: (argv: string[], cwd: string) => void): void {
  app.on('second-instance', (_event, argv, cwd, data) =>
    listener(handOver.safeParse(data).data?.argv ?? argv, cwd),
  );
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
