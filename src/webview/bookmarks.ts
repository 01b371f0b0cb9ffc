// The user's place in the replay on show, and their own moves in those that they have left.

import type { Bookmark } from '../shared/bookmark';
import type { SavedPanel } from '../shared/stored/panel';

type Bookmarks = Pick<SavedPanel, 'bookmark' | 'otherBookmarks'>;

/** Each holds its input, and all are stored at every step. */
const MOST_OTHERS = 100;

export function bookmarkOf({ bookmark, otherBookmarks = [] }: Bookmarks, key: string): Bookmark | undefined {
  return [bookmark, ...otherBookmarks].find((each) => each?.key === key);
}

export function withBookmark(
  { bookmark: last, otherBookmarks = [] }: Bookmarks,
  bookmark: Bookmark,
): Bookmarks {
  const others = [...(last?.detour ? [last] : []), ...otherBookmarks].filter(
    ({ key }) => key !== bookmark.key,
  );
  return { bookmark, otherBookmarks: others.slice(0, MOST_OTHERS) };
}
