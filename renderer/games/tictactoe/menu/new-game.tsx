import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_NAMES, botNamed } from '../../../../core/names';
import type { Rules } from '../../../../core/tictactoe/board';
import { newMatch, type Match } from '../../../../core/tictactoe/match';
import type { Player } from '../../../../preload/payloads/files';
import { PlayerPicker } from '../../../app/players/player-picker';
import { avatarUrl } from '../../../ui/avatar';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Dialog } from '../../../ui/dialog';
import { faceOf, shownName } from '../people';
import { Setup } from './setup';
import { t } from './strings';

interface NewGameProps {
  player: Player;
  players: readonly Player[];
  saves: readonly Match[];
  rules: Rules;
  onPlay: (match: Match) => void;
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
    const isSaved = saves.some(({ x, o }) => x === opponent?.name || o === opponent?.name);
    if (isSaved) setReplacing(match);
    else onPlay(match);
  };

  return (
    <section class="panel ttt-new">
      <h2>{t.newGame}</h2>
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
            <b>{t.levels[name]}</b> <span class="soft">{t.blurbs[name]}</span>
          </Button>
        ))}
        <Button look="card" digit={4} onPress={() => setPicking(true)}>
          <span class="ttt-faces">
            <img src={avatarUrl(player.avatar)} alt="" />
            <img src={avatarUrl(player.avatar === 'cat' ? 'dog' : 'cat')} alt="" />
          </span>
          <b>{t.friend}</b> <span class="soft">{t.friendBlurb}</span>
        </Button>
      </div>

      {isPicking && (
        <Dialog kind="sheet" class="ttt-picker" title={t.whoElse} onClose={() => setPicking(false)}>
          <PlayerPicker players={players} taken={player.name} onPick={pickFriend} />
        </Dialog>
      )}
      {opponent && (
        <Setup
          title={(botNamed(opponent.name) ? t.againstBot : t.against)(shownName(opponent.name))}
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
          title={t.replaceTitle}
          action={t.replace}
          onConfirm={() => onPlay(replacing)}
          onCancel={() => setReplacing(undefined)}
        >
          {t.replaceText(shownName(opponent.name))}
        </Confirm>
      )}
    </section>
  );
}
