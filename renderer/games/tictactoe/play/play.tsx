import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { botNamed } from '../../../../core/names';
import { outcomeOf } from '../../../../core/tictactoe/board';
import { isSamePair, rematch, type Match } from '../../../../core/tictactoe/match';
import type { Player } from '../../../../preload/payloads/files';
import { t } from '../../../i18n/messages';
import { settings } from '../../../settings';
import { Button } from '../../../ui/button';
import type { Records } from '../use-records';
import { GameView } from './game-view';

interface PlayProps {
  start: Match;
  records: Records;
  onPlay: (match: Match) => void;
  onReview: (match: Match) => void;
  onBack: () => void;
}

/** Somebody who is not listed has just been added, or will be when the game ends. */
function isFirstGame({ x, o, series }: Match, players: readonly Player[]): boolean {
  const isNew = (name: string): boolean =>
    !botNamed(name) && (players.find((player) => player.name === name)?.firstTime ?? true);
  return series.x + series.ties + series.o === 0 && [x, o].some(isNew);
}

function isSamePosition({ x, board }: Match, other: Match): boolean {
  return x === other.x && board.turns === other.board.turns && board.line === other.board.line;
}

/** A game that counts: every change is saved, and its end goes into the statistics. */
export function Play({ start: chosen, records, onPlay, onReview, onBack }: PlayProps): VNode {
  const { players, saves } = records;
  const [id] = useState(() => crypto.randomUUID());
  const [start] = useState(() =>
    isFirstGame(chosen, players) ? { ...chosen, training: chosen.training ?? true } : chosen,
  );
  const latest = useRef(start);
  const keep = (match: Match): void => {
    latest.current = match;
    records.played(id, match);
  };

  const stored = saves.find((save) => isSamePair(save, start));
  const [storedAtFirst] = useState(stored);
  // A new game replaces the pair's save at once; a resumed one is on disk already.
  useLayoutEffect(() => {
    if (start.redo.length === 0 && !/[XO]/.test(start.board.turns)) keep(start);
  }, []);

  // The file is the truth: after a hand edit, an import or a restore, its game is the one to play.
  useLayoutEffect(() => {
    if (!stored || stored === storedAtFirst || outcomeOf(latest.current.board)) return;
    if (!isSamePosition(stored, latest.current)) onPlay(stored);
  }, [stored]);

  // After a rename, a deletion or a swap of the folder, a move would bring back a name that is gone.
  const known = players.filter(({ name }) => name === start.x || name === start.o).length;
  const knownBefore = useRef(known);
  useLayoutEffect(() => {
    if (known < knownBefore.current) onBack();
    knownBefore.current = known;
  }, [known]);

  const afterwards = (match: Match): VNode => (
    <>
      <Button
        look="primary"
        icon="restart"

        title={t('tictactoe.play.sidesSwap')}
        onPress={() => onPlay(rematch(match))}
      >
        {t('tictactoe.play.rematch')}
      </Button>
      {settings.value.coaching && (
        <Button icon="search" onPress={() => onReview(match)}>
          {t('tictactoe.review')}
        </Button>
      )}
      <Button icon="back" onPress={onBack}>
        {t('tictactoe.play.toMenu')}
      </Button>
    </>
  );
  return <GameView {...{ start, players, onBack, afterwards }} onChange={keep} />;
}
