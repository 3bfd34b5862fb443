import type { RecordBook, Records } from '../../../core/harvest/records';
import { settings } from '../../settings';

/** With Slower Harvest on, the records to beat are the slower ones, where there are any. */
export function shownRecords(book: RecordBook): Omit<Records, 'levels'> {
  if (!settings.value.slowHarvest) return book;
  const { classicBest, endlessBest, dailyBest } = book.slower;
  return {
    classicBest: classicBest ?? book.classicBest,
    endlessBest: [...endlessBest, ...book.endlessBest],
    dailyBest: [...dailyBest, ...book.dailyBest],
  };
}
