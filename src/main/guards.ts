import type { WebContents } from 'electron';
import { PAGE_URL } from './app-scheme.ts';

/** Copy buttons write to the clipboard. The page needs nothing else. */
function isAllowed(permission: string): boolean {
  return permission === 'clipboard-sanitized-write';
}

/** Keeps the app's window on its own page. Games under check have sessions and guards of their own. */
export function guard(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === PAGE_URL;
    if (!isReload) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));

  const { session } = contents;
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  // With a language set, the spell checker downloads its dictionary even while it is off.
  session.setSpellCheckerLanguages([]);
}
