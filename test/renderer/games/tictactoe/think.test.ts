import { afterEach, expect, test, vi } from 'vitest';
import { keepThinker, think } from '../../../../renderer/games/tictactoe/thinker/think';

const workers = [];
vi.stubGlobal(
  'Worker',
  class {
    postMessage = vi.fn();
    terminate = vi.fn();
    constructor() {
      workers.push(this);
    }
  },
);
const answer = (worker, data) => worker.onmessage?.({ data });
const QUESTION = { depth: 2, number: 1 };

afterEach(() => {
  keepThinker()();
  workers.length = 0;
});

test('cancelling ends the search, and its answer is never heard', () => {
  const heard = vi.fn();
  think('puzzle', QUESTION, heard)();
  answer(workers[0], 'late');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(heard).not.toHaveBeenCalled();
});

test('a new question cancels the last, whose own cancel then does nothing', () => {
  const heard = vi.fn();
  const cancelFirst = think('puzzle', QUESTION, () => heard('first'));
  think('puzzle', QUESTION, heard);
  cancelFirst();
  for (const worker of workers) answer(worker, 'second');
  expect(heard.mock.calls).toEqual([['second']]);
});

test('a worker that has answered is kept for the next question', () => {
  const cancel = think('puzzle', QUESTION, vi.fn());
  answer(workers[0], 'done');
  cancel();
  think('puzzle', QUESTION, vi.fn());
  expect(workers).toHaveLength(1);
});
