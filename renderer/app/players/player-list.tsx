import type { VNode } from 'preact';
import type { Player } from '../../../preload/payloads/files';
import { Avatar, avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';
import './players.css';

/** More than this would be slow to draw and no use to read. */
const MOST_SHOWN = 60;

interface PlayerListProps {
  players: readonly Player[];
  search: string;
  /** This one is marked. */
  current?: string;
  /** This one comes first; by default, the marked one. */
  first?: string;
  /** Shown when the search finds nobody. */
  whenNobody: string;
  onPick: (player: Player) => void;
}

function matching(players: readonly Player[], search: string, first?: string): Player[] {
  const fold = (text: string): string => text.trim().normalize('NFC').toLowerCase();
  const wanted = fold(search);
  const rank = ({ name }: Player): number => +(name === first) + 2 * +(fold(name) === wanted);
  return players
    .filter(({ name }) => fold(name).includes(wanted))
    .sort((a, b) => rank(b) - rank(a));
}

export function PlayerList(props: PlayerListProps): VNode {
  const { players, search, current, first = current, whenNobody, onPick } = props;
  const found = matching(players, search, first);
  return (
    <div class="scroll player-list">
      <div role="group" aria-label={t('players.players')}>
        {found.slice(0, MOST_SHOWN).map((player) => (
          <Button
            key={player.name}
            aria-pressed={current === undefined ? undefined : player.name === current}
            onPress={() => onPick(player)}
          >
            <Avatar url={avatarUrl(player.avatar)} />
            <span class="name">{isolate(player.name)}</span>
          </Button>
        ))}
      </div>
      {found.length > MOST_SHOWN && (
        <p class="soft">{t('players.more', { count: found.length - MOST_SHOWN })}</p>
      )}
      {found.length === 0 && search.trim() !== '' && <p class="soft">{whenNobody}</p>}
    </div>
  );
}
