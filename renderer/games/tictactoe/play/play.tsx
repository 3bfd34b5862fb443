import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { outcomeOf } from '../../../../core/tictactoe/board';
import { fromSaved, rematch, toSaved, type Match } from '../../../../core/tictactoe/match';
import type { Player } from '../../../../preload/payloads/files';
import { settings } from '../../../settings';
import { refreshPlayer } from '../../../app/player';
import { Button } from '../../../ui/button';
import { t as shared } from '../strings';
import { GameView } from './game-view';
import { t } from './strings';

interface PlayProps {
  start: Match;
  players: readonly Player[];
  onPlay: (match: Match) => void;
  onReview: (match: Match) => void;
  onBack: () => void;
}

/** A game that counts: every change is saved, and its end goes into the statistics. */
export function Play({ start, players, onPlay, onReview, onBack }: PlayProps): VNode {
  const [id] = useState(() => crypto.randomUUID());
  const latest = useRef(start);
  const report = (match: Match): void => {
    latest.current = match;
    if (!outcomeOf(match.board)) void window.arcade.matchMoved(toSaved(match));
    else void window.arcade.matchEnded({ id, match: toSaved(match) }).then(refreshPlayer);
  };
  // A new game replaces the pair's save at once; a resumed one is on disk already.
  useLayoutEffect(() => {
    if (start.redo.length === 0 && !/[XO]/.test(start.board.turns)) report(start);
  }, []);

  // The file is the truth: after a hand edit, an import or a restore, its game is the one to play.
  useLayoutEffect(() => {
    let isOpen = true;
    const takeUpStored = async (): Promise<void> => {
      const shown = latest.current;
      const saves = await window.arcade.listMatches(shown.x);
      const stored = saves.map(fromSaved).find(({ x, o }) => x === shown.o || o === shown.o);
      if (!isOpen || !stored || shown !== latest.current || outcomeOf(shown.board)) return;
      const { turns, line } = stored.board;
      if (stored.x !== shown.x || turns !== shown.board.turns || line !== shown.board.line)
        onPlay(stored);
    };
    const stopListening = window.arcade.on('dataChanged', () => void takeUpStored());
    return () => {
      isOpen = false;
      stopListening();
    };
  }, []);

  // After a rename or a deletion, the next move would be saved under a name that is gone.
  const known = players.filter(({ name }) => name === start.x || name === start.o).length;
  const knownAtFirst = useRef(known);
  useLayoutEffect(() => {
    if (known < knownAtFirst.current) onBack();
  }, [known]);

  const afterwards = (match: Match): VNode => (
    <>
      <Button
        look="primary"
        icon="restart"

        title={t.sidesSwap}
        onPress={() => onPlay(rematch(match))}
      >
        {t.rematch}
      </Button>
      {settings.value.coaching && (
        <Button icon="search" onPress={() => onReview(match)}>
          {shared.review}
        </Button>
      )}
      <Button icon="back" onPress={onBack}>
        {t.toMenu}
      </Button>
    </>
  );
  return <GameView {...{ start, players, onBack, afterwards }} onChange={report} />;
}
