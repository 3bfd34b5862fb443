import { isDailyCode, type Field } from '../../../core/harvest/field';
import type { Level } from '../../../core/harvest/layout';
import { levelNumber } from '../../../core/harvest/levels';
import type { RunResult } from '../../../core/harvest/progress';
import { shownSeconds } from '../../../core/harvest/units';
import { t, type MessageKey } from '../../i18n/messages';

/** `mm:ss`. */
export function clock(seconds: number): string {
  const parts = [Math.floor(seconds / 60), Math.floor(seconds % 60)];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function timeText(ticks: number): string {
  return t('harvest.seconds', { seconds: shownSeconds(ticks) });
}

/** A record is a score in Endless, and elsewhere the time of a win. */
export function bestText({ mode, score, ticks }: RunResult): string {
  return mode === 'endless'
    ? t('harvest.bestScore', { score })
    : t('harvest.bestTime', { seconds: shownSeconds(ticks) });
}

export function levelName(level: Level): string {
  const name = t(`harvest.level.${level.id}` as MessageKey);
  return t('harvest.levelTitle', { number: levelNumber(level), name });
}

export function fieldName({ level, mode, code }: Field): string {
  if (level) return levelName(level);
  return t(`harvest.modes.${isDailyCode(code) ? 'daily' : mode}` as MessageKey);
}
