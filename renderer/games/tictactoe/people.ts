import easy from '../../../assets/tictactoe/bot-easy.svg';
import hard from '../../../assets/tictactoe/bot-hard.svg';
import medium from '../../../assets/tictactoe/bot-medium.svg';
import { botNamed, type BotName } from '../../../core/names';
import type { Player } from '../../../preload/payloads/files';
import { t } from '../../i18n/messages';
import { avatarUrl } from '../../ui/avatar';

const BOT_FACES: Record<BotName, string> = {
  'bot-easy': easy,
  'bot-medium': medium,
  'bot-hard': hard,
};

export function shownName(name: string | null): string {
  if (name === null) return t('tictactoe.formerPlayer');
  const bot = botNamed(name);
  return bot ? t(`tictactoe.bots.${bot}`) : name;
}

/** A save may name somebody who is not in players.ini. */
export function faceOf(name: string | null, players: readonly Player[]): string {
  const bot = botNamed(name ?? '');
  if (bot) return BOT_FACES[bot];
  return avatarUrl(players.find((player) => player.name === name)?.avatar ?? 'mouse');
}
