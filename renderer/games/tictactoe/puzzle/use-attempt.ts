import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  afterReply,
  afterTry,
  startAttempt,
  type Attempt,
} from '../../../../core/tictactoe/attempt';
import { markAt, other, sideToMove, type Board } from '../../../../core/tictactoe/board';
import { cellName } from '../../../../core/tictactoe/notation';
import type { Goal } from '../../../../core/tictactoe/packs';
import { winningCells } from '../../../../core/tictactoe/windows';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { announce } from '../../../ui/announce';
import { refuseCell } from '../board/game-board';
import { STROKE_MS } from '../board/geometry';
import { think } from '../thinker/think';

interface Hinted extends Attempt {
  /** The worker is looking for a hint. */
  isHinting?: boolean;
  hint?: number;
}

interface Controls {
  press: (cell: number) => void;
  askHint: () => void;
  restart: () => void;
}

function tellMove(board: Board, cell: number, who: string): void {
  const mark = sideToMove(board);
  play(`mark${mark}`);
  announce(t('tictactoe.moved', { name: who, mark, cell: cellName(board, cell) }));
}

/** An attempt on the screen. The coach defends as long as it can. */
export function useAttempt(puzzle: Board, goal: Goal): Hinted & Controls {
  const fresh = startAttempt(puzzle, goal);
  const state = useSignal<Hinted>(fresh);
  const attempt = state.value;
  /** A reply that waits only for the last mark to be drawn. The next press lets it out. */
  const playWaitingReply = useRef<() => void>(undefined);

  useLayoutEffect(() => {
    const question = { board: attempt.board, moves: attempt.movesLeft };
    if (attempt.isHinting) {
      return think('solutions', question, ([hint]) => {
        state.value = { ...attempt, isHinting: false, hint };
      });
    }
    if (attempt.stage !== 'replying') return undefined;
    let timer: number | undefined;
    const cancel = think('reply', question, (reply) => {
      playWaitingReply.current = () => {
        playWaitingReply.current = undefined;
        tellMove(attempt.board, reply.cell, t('tictactoe.puzzle.coach'));
        state.value = afterReply(attempt, reply);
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
      if (now.stage !== 'asking') return;
      if (markAt(now.board, cell)) return refuseCell(now.board, cell);
      tellMove(now.board, cell, t('tictactoe.puzzle.you'));
      state.value = afterTry(now, cell);
    },
    askHint() {
      if (state.value.stage !== 'asking') return;
      play('hint');
      const [block] = goal === 'block' ? winningCells(puzzle, other(sideToMove(puzzle))) : [];
      state.value = { ...state.value, hint: block, isHinting: block === undefined };
    },
    restart: () => void (state.value = fresh),
  };
}
