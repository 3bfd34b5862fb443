import { PAD_CONTROLS, type PadControl, type PadPart, type PadParts } from '../../core/pad-layout';
import { DIRECTIONS } from '../../core/settings';
import { hatStep, isPressed, isSamePart, type Pad } from './pad-parts';

/** How far the player has got in showing the app where a pad's controls are. */
export interface Lesson {
  step: number;
  parts: PadParts;
  /** The last part pressed belongs to this control already. */
  takenBy?: PadControl;
}

export const NEW_LESSON: Lesson = { step: 0, parts: {} };

/** The control to press now; none when the lesson is over. */
export const askedIn = ({ step }: Lesson): PadControl | undefined => PAD_CONTROLS[step];

/** The four ways, Choose and Back work every screen. A small pad may lack the rest. */
export const maySkip = ({ step }: Lesson): boolean => step > PAD_CONTROLS.indexOf('back');

export const skip = ({ step, parts }: Lesson): Lesson => ({ step: step + 1, parts });

/** The lesson after the player has pressed `part`. Choose skips, so that the pad alone will do. */
export function answer(lesson: Lesson, part: PadPart): Lesson {
  const { step, parts } = lesson;
  const asked = askedIn(lesson);
  // A trigger that is let go falls to the low end of its axis.
  const isLetGo = part.kind === 'axis' && part.sign < 0 && !DIRECTIONS.some((way) => way === asked);
  if (!asked || isLetGo) return lesson;
  const takenBy = PAD_CONTROLS.find((known) => parts[known] && isSamePart(parts[known], part));
  if (takenBy === 'confirm' && maySkip(lesson)) return skip(lesson);
  return takenBy
    ? { step, parts, takenBy }
    : { step: step + 1, parts: { ...parts, [asked]: part } };
}

function pressedParts(pad: Pad, hats: ReadonlySet<number>): PadPart[] {
  const buttons = pad.buttons.map((_, index): PadPart => ({ kind: 'button', index }));
  const axes = pad.axes.flatMap((value, index): PadPart[] => {
    if (!hats.has(index)) return [{ kind: 'axis', index, sign: value < 0 ? -1 : 1 }];
    const step = hatStep(value);
    const isStraight = step !== undefined && step % 2 === 0;
    return isStraight ? [{ kind: 'hat', index, step }] : [];
  });
  return [...buttons, ...axes].filter((part) => isPressed(pad, part));
}

/**
 * Takes one pad's readings, and gives a part once it has been pressed and let go. What is down at
 * the first reading, such as a resting trigger, is no press.
 */
export function createPartFinder(): (pad: Pad) => PadPart | undefined {
  const hats = new Set<number>();
  let before: PadPart[] | undefined;
  let down: PadPart | undefined;

  return (pad) => {
    pad.axes.forEach((value, index) => Math.abs(value) > 1.1 && hats.add(index));
    const now = pressedParts(pad, hats);
    down ??= now.find((part) => before?.every((old) => !isSamePart(old, part)));
    before = now;
    if (!down || isPressed(pad, down)) return undefined;
    const found = down;
    down = undefined;
    return found;
  };
}
