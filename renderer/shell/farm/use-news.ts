import { useEffect, useState } from 'preact/hooks';
import { newsOf, type Farm, type Prize } from '../../../core/awards/nearest';
import { sheet } from '../../app/navigation';
import { play } from '../../audio/speaker';
import { announce } from '../../ui/announce';
import { newsText } from './farm-line';

/** Whoever hurries through the hub faster than this is shown the news again next time. */
const SEEN_AFTER_MS = 1500;

/** What is new on this visit to the hub. It is greeted once, when no sheet covers it. */
export function useNews(farm: Farm): readonly Prize[] {
  const [news, setNews] = useState<readonly Prize[]>([]);
  const unseen = sheet.value ? [] : newsOf(farm);
  const added = unseen.filter(({ id }) => !news.some((known) => known.id === id));

  useEffect(() => {
    if (added.length === 0) return;
    setNews([...news, ...added]);
    play('award');
    announce(newsText(added));
  });

  useEffect(() => {
    if (news.length === 0) return undefined;
    const seen = (): void => void window.arcade.farmNewsSeen(farm.wardrobe.name);
    const timer = setTimeout(seen, SEEN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return [...news, ...added];
}
