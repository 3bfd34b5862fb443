import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_NAMES, botNamed } from '../../../../core/names';
import type { Rules } from '../../../../core/tictactoe/board';
import { isSamePair, newMatch, type Match } from '../../../../core/tictactoe/match';
import type { Player } from '../../../../preload/payloads/files';
import { PlayerPicker } from '../../../app/players/player-picker';
import { t } from '../../../i18n/messages';
import { avatarUrl } from '../../../ui/avatar';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Dialog } from '../../../ui/dialog';
import { faceOf, shownName } from '../people';
import { Setup } from './setup';

interface NewGameProps {
  player: Player;
  players: readonly Player[];
  saves: readonly Match[];
  rules: Rules;
  onPlay: (match: Match) => void;
}

function titleAgainst(name: string): string {
  const bot = botNamed(name);
  return bot ? t(`tictactoe.menu.againstBot.${bot}`) : t('tictactoe.menu.against', { name });
}

/** The opponents' cards, and the questions that follow a choice of one. */
export function NewGame({ player, players, saves, rules, onPlay }: NewGameProps): VNode {
  const [isPicking, setPicking] = useState(false);
  const [opponent, setOpponent] = useState<{ name: string; face: string }>();
  const [replacing, setReplacing] = useState<Match>();

  const pickFriend = ({ name, avatar }: Player): void => {
    setPicking(false);
    setOpponent({ name, face: avatarUrl(avatar) });
  };
  const start = (match: Match): void => {
    const isSaved = saves.some((save) => isSamePair(save, match));
    if (isSaved) setReplacing(match);
    else onPlay(match);
  };

  return (
    <section class="panel ttt-new">
      <h2>{t('tictactoe.menu.newGame')}</h2>
      <div class="ttt-opponents">
        {BOT_NAMES.map((name, index) => (
          <Button
            key={name}
            look="card"
            class={name}
            digit={index + 1}
            main={index === 0 && saves.length === 0}
            onPress={() => setOpponent({ name, face: faceOf(name, players) })}
          >
            <span class="ttt-faces">
              <img src={faceOf(name, players)} alt="" />
            </span>
            <b>{t(`tictactoe.menu.levels.${name}`)}</b>{' '}
            <span class="soft">{t(`tictactoe.menu.blurbs.${name}`)}</span>
          </Button>
        ))}
        <Button look="card" digit={4} onPress={() => setPicking(true)}>
          <span class="ttt-faces">
            <img src={avatarUrl(player.avatar)} alt="" />
            <img src={avatarUrl(player.avatar === 'cat' ? 'dog' : 'cat')} alt="" />
          </span>
          <b>{t('tictactoe.menu.friend')}</b>{' '}
          <span class="soft">{t('tictactoe.menu.friendBlurb')}</span>
        </Button>
      </div>

      {isPicking && (
        <Dialog
          kind="sheet"
          class="ttt-picker"
          title={t('tictactoe.menu.whoElse')}
          onClose={() => setPicking(false)}
        >
          <PlayerPicker players={players} taken={player.name} onPick={pickFriend} />
        </Dialog>
      )}
      {opponent && (
        <Setup
          title={titleAgainst(opponent.name)}
          picture={opponent.face}
          rules={rules}
          onStart={(chosen, mark) =>
            start(
              mark === 'X'
                ? newMatch(player.name, opponent.name, chosen)
                : newMatch(opponent.name, player.name, chosen),
            )
          }
          onClose={() => setOpponent(undefined)}
        />
      )}
      {opponent && replacing && (
        <Confirm
          title={t('tictactoe.menu.replaceTitle')}
          action={t('tictactoe.menu.replace')}
          onConfirm={() => onPlay(replacing)}
          onCancel={() => setReplacing(undefined)}
        >
          {t('tictactoe.menu.replaceText', { name: shownName(opponent.name) })}
        </Confirm>
      )}
    </section>
  );
}
