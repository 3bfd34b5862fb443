/** Korean input methods report one press twice: inside the composition, and again after it. */
const SAME_PRESS_MS = 30;

let composedAt = -Infinity;

/** Whether this Enter only accepts what an input method has composed, and so must submit nothing. */
export function endsComposition({ code, isComposing, timeStamp }: KeyboardEvent): boolean {
  if (code !== 'Enter' && code !== 'NumpadEnter') return false;
  if (isComposing) composedAt = timeStamp;
  return timeStamp - composedAt < SAME_PRESS_MS;
}
