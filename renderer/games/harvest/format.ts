import { isDailyCode, type Field } from '../../../core/harvest/field';
import type { Level } from '../../../core/harvest/layout';
import { LEVELS } from '../../../core/harvest/levels';
import type { RunResult } from '../../../core/harvest/progress';
import { secondsIn } from '../../../core/harvest/units';
import { levelText } from './level-strings';
import { t } from './strings';

/** `mm:ss`. */
export function clock(seconds: number): string {
  const parts = [Math.floor(seconds / 60), Math.floor(seconds % 60)];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** What a run is judged by: its score in Endless, and elsewhere the time of a win. */
export function achievement({ mode, score, ticks }: RunResult): string {
  return mode === 'endless' ? t.points(score) : t.seconds(secondsIn(ticks));
}

export function levelName(level: Level): string {
  const index = LEVELS.indexOf(level);
  return `${index + 1}. ${levelText.names[index] ?? level.id}`;
}

export function fieldName({ level, mode, code }: Field): string {
  if (level) return levelName(level);
  return isDailyCode(code) ? t.daily : t.modes[mode];
}
