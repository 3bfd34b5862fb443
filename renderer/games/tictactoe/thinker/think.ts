import type { Answer, JobName, Question } from './jobs';

let worker: Worker | undefined;
let cancelCurrent: (() => void) | undefined;

function ready(): Worker {
  return (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

function dismiss(): void {
  worker?.terminate();
  worker = undefined;
  cancelCurrent = undefined;
}

/** Has a worker waiting, so that the first answer is quick, until the returned function is called. */
export function keepThinker(): () => void {
  ready();
  return dismiss;
}

/**
 * Asks the worker, and gives a function that cancels. There is one question at a time: a new one
 * cancels the last. A searching worker hears no messages, so cancelling it means ending it.
 */
export function think<Name extends JobName>(
  name: Name,
  question: Question<Name>,
  onAnswer: (answer: Answer<Name>) => void,
): () => void {
  cancelCurrent?.();
  const thinker = ready();
  const cancel = (): void => {
    if (cancelCurrent !== cancel) return;
    thinker.onmessage = null;
    dismiss();
  };
  cancelCurrent = cancel;
  thinker.onmessage = ({ data }: MessageEvent<Answer<Name>>) => {
    cancelCurrent = undefined;
    onAnswer(data);
  };
  thinker.postMessage({ name, question });
  return cancel;
}
