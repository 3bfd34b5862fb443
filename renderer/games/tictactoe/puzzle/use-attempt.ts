import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { afterMove, markAt, outcomeOf, sideToMove } from '../../../../core/tictactoe/board';
import type { Board } from '../../../../core/tictactoe/board';
import { cellName } from '../../../../core/tictactoe/notation';
import { play } from '../../../audio/speaker';
import { announce } from '../../../ui/announce';
import { refuseCell } from '../board/game-board';
import { STROKE_MS } from '../board/geometry';
import { HINT_SOUND, MARK_SOUNDS } from '../sounds';
import { t as shared } from '../strings';
import { think } from '../thinker/think';
import { t } from './strings';

interface Attempt {
  board: Board;
  stage: 'asking' | 'hinting' | 'replying' | 'solved' | 'missed';
  movesLeft: number;
  lastMove?: number;
  hint?: number;
}

interface Controls {
  press: (cell: number) => void;
  askHint: () => void;
  restart: () => void;
}

function moved(attempt: Attempt, cell: number, who: string): Omit<Attempt, 'stage'> {
  const { board, movesLeft } = attempt;
  const mark = sideToMove(board);
  play(MARK_SOUNDS[mark]);
  announce(shared.moved(who, shared.marks[mark], cellName(board, cell)));
  return { board: afterMove(board, cell), lastMove: cell, movesLeft };
}

/** Any move that still wins in time is accepted, and the coach defends as long as it can. */
export function useAttempt(puzzle: Board, depth: number): Attempt & Controls {
  const fresh: Attempt = { board: puzzle, stage: 'asking', movesLeft: depth };
  const state = useSignal(fresh);
  const attempt = state.value;
  /** A reply that waits only for the last mark to be drawn. The next press lets it out. */
  const playWaitingReply = useRef<() => void>(undefined);

  useLayoutEffect(() => {
    const question = { board: attempt.board, moves: attempt.movesLeft };
    if (attempt.stage === 'hinting') {
      return think('solutions', question, ([hint]) => {
        state.value = { ...attempt, stage: 'asking', hint };
      });
    }
    if (attempt.stage !== 'replying') return undefined;
    let timer: number | undefined;
    const cancel = think('reply', question, ({ cell, holds }) => {
      playWaitingReply.current = () => {
        playWaitingReply.current = undefined;
        state.value = { ...moved(attempt, cell, t.coach), stage: holds ? 'missed' : 'asking' };
      };
      timer = window.setTimeout(playWaitingReply.current, STROKE_MS);
    });
    return () => {
      cancel();
      clearTimeout(timer);
      playWaitingReply.current = undefined;
    };
  }, [attempt]);

  return {
    ...attempt,
    press(cell) {
      playWaitingReply.current?.();
      const now = state.value;
      if (now.stage !== 'asking' && now.stage !== 'hinting') return;
      if (markAt(now.board, cell)) return refuseCell(now.board, cell);
      const next = moved(now, cell, t.you);
      const stage = outcomeOf(next.board) ? 'solved' : 'replying';
      state.value = { ...next, stage, movesLeft: now.movesLeft - 1 };
    },
    askHint() {
      if (state.value.stage !== 'asking') return;
      play(HINT_SOUND);
      state.value = { ...state.value, stage: 'hinting' };
    },
    restart: () => void (state.value = fresh),
  };
}
