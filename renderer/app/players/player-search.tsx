import type { VNode } from 'preact';
import { t } from '../../i18n/messages';

/** With this few players, a search field would only be in the way. */
const FEW_PLAYERS = 7;

interface PlayerSearchProps {
  /** How many players there are. */
  among: number;
  value: string;
  onInput: (typed: string) => void;
}

export function PlayerSearch({ among, value, onInput }: PlayerSearchProps): VNode | null {
  if (among <= FEW_PLAYERS && value === '') return null;
  return (
    <input
      type="search"
      aria-label={t('players.search')}
      placeholder={t('players.search')}
      spellcheck={false}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
