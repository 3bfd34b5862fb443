import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../../../core/tictactoe/board';
import { hintFor, prospects, type Hint } from '../../../../core/tictactoe/coach';
import { isNumbered } from '../../../../core/tictactoe/notation';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { settings } from '../../../settings';
import { think } from '../thinker/think';
import { hintAdvice, trainingAdvice, type Advice } from './advice';

const HINT_MS = 700;

export interface Coach {
  /** Nothing when the coach has nothing to say. */
  advice?: Advice;
  /** How often a hint has been asked for in this position. */
  hintsAsked: number;
  askHint: () => void;

  showsOutcomes: boolean;
  setOutcomes: (isOn: boolean) => void;
}

/** Nothing when coaching is switched off. It advises only while `isOpen`: on a person's turn. */
export function useCoach(board: Board, isOpen: boolean, isTraining: boolean): Coach | undefined {
  const [showsOutcomes, setOutcomes] = useState(false);
  const [asked, setAsked] = useState<{ board: Board; times: number }>();
  const [found, setFound] = useState<{ board: Board; hint: Hint }>();
  const hintsAsked = asked?.board === board ? asked.times : 0;
  const hint = found?.board === board ? found.hint : undefined;

  const wantsHint = hintsAsked > 0;
  useLayoutEffect(() => {
    if (!wantsHint) return undefined;
    return think('assess', { board, askedAt: Date.now(), ms: HINT_MS }, (assessment) =>
      setFound({ board, hint: hintFor(board, assessment) }),
    );
  }, [board, wantsHint]);

  const words = (): Advice | undefined => {
    const training = isTraining ? trainingAdvice(board) : undefined;
    if (!wantsHint) return training;
    if (!hint) return { ...training, text: t('tictactoe.play.pondering') };
    // Where training has given the idea already, a hint goes straight to the cell.
    return hintAdvice(board, hint, hintsAsked > 1 || training?.helps === true);
  };

  const advise = (): Advice | undefined => {
    if (!isOpen) return undefined;
    const advice = words();
    if (!showsOutcomes || !isNumbered(board)) return advice;
    const text =
      advice && (wantsHint || advice.helps) ? advice.text : t('tictactoe.play.outcomesNote');
    return { text, notes: prospects(board), helps: true };
  };

  const askHint = (): void => {
    if (!isOpen) return;
    play('hint');
    setAsked((old) => ({ board, times: old?.board === board ? old.times + 1 : 1 }));
  };

  if (!settings.value.coaching) return undefined;
  return { advice: advise(), hintsAsked, askHint, showsOutcomes, setOutcomes };
}
