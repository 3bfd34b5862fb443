import type { Page } from '@playwright/test';

export interface FrameTimes {
  /** From each frame's start to the next, in milliseconds. */
  intervals: number[];
  /** The page's own work in each frame, from its start to the end of painting. */
  work: number[];
}

/** Times every frame while `play` runs. */
export async function recordFrames(page: Page, play: () => Promise<unknown>): Promise<FrameTimes> {
  const recorder = await page.evaluateHandle(() => {
    const times = { intervals: [] as number[], work: [] as number[], isOn: true };
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = ({ data }) => times.work.push(performance.now() - data);
    void (async () => {
      for (let last = await new Promise(requestAnimationFrame); times.isOn;) {
        const now = await new Promise(requestAnimationFrame);
        times.intervals.push(now - last);
        afterPaint.port2.postMessage((last = now));
      }
    })();
    return times;
  });
  await play();
  return recorder.evaluate((times) => Object.assign(times, { isOn: false }));
}

/** The JavaScript heap that is in use after a full collection. */
export async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize;
}
