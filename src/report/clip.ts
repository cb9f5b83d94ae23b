import { formatList } from '../common/list.ts';
import { type Content, html } from './html.ts';
import { section } from './page.ts';

/** A game in panes side by side. */
export interface ReportClip {
  /** A WebM as a `data:` URL. */
  url: string;
  /** Such as "60 Hz and 144 Hz". */
  title: string;
}

export function reportClipOf(panes: { title: string }[], url: string): ReportClip {
  return { url, title: formatList(panes.map(({ title }) => title)) };
}

export function clipSection({ url, title }: ReportClip): Content {
  const video = html`<video src="${url}" aria-label="${title}" controls autoplay loop muted playsinline></video>`;
  return section(`${title}, on the same input`, video);
}
