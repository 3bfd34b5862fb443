import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../../core/games';
import { t } from '../../i18n/messages';
import { Dialog } from '../../ui/dialog';
import { useProgress } from '../../app/progress';
import { gameEntry, loadedGames } from '../../app/games';
import { closeSheet, screen } from '../../app/navigation';
import { activePlayer, type PlayerProps } from '../../app/player';
import { PlayerList } from '../../app/players/player-list';
import './statistics.css';

/** With this few players, a search field would only be in the way. */
const FEW_PLAYERS = 7;

function PlayerPage({ player }: PlayerProps): VNode {
  // Opened from a game, it begins with that game.
  const games = GAMES.toSorted((a, b) => +(b === screen.value) - +(a === screen.value));
  return (
    <div
      class="scroll column player-page"
      tabIndex={0}
      role="region"
      aria-label={player.name}
      data-main
    >
      {games.map((game) => {
        const Statistics = loadedGames.value[game]?.Statistics;
        return (
          <section key={game} class="column">
            <h3>
              <img src={gameEntry(game).picture} alt="" />
              {t(`game.${game}`)}
            </h3>
            {Statistics && <Statistics player={player} />}
          </section>
        );
      })}
    </div>
  );
}

export function StatisticsSheet(): VNode {
  const players = useProgress(() => window.arcade.listPlayers(), []) ?? [];
  const [name, setName] = useState(activePlayer.value?.name);
  const [search, setSearch] = useState('');
  const player = players.find((known) => known.name === name) ?? activePlayer.value;

  return (
    <Dialog kind="sheet" class="statistics" title={t('common.statistics')} onClose={closeSheet}>
      <div class="column statistics-players">
        {players.length > FEW_PLAYERS && (
          <input
            type="search"
            aria-label={t('statistics.search')}
            placeholder={t('statistics.search')}
            spellcheck={false}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
        <PlayerList
          players={players}
          search={search}
          first={activePlayer.value?.name}
          current={name}
          whenNobody={t('statistics.nobody')}
          onPick={(picked) => setName(picked.name)}
        />
      </div>
      {player && <PlayerPage key={player.name} player={player} />}
    </Dialog>
  );
}
