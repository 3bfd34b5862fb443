import type { Page } from '@playwright/test';
import { expect, onScreen, test } from './arcade';

/** Reloads the page with a meter on whatever it sends to the speakers. */
async function listenTo(page: Page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      window.meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      return connect.call(this, destination);
    };
  });
  await page.reload();
  await onScreen(page, 'hub');
  return () =>
    page.evaluate(() => {
      if (!window.meter) return 'closed';
      if (window.meter.context.state === 'suspended') return 'resting';
      const samples = new Float32Array(window.meter.fftSize);
      window.meter.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.005) ? 'sounding' : 'quiet';
    });
}

test('sound plays, and on mute the device comes to rest', async ({ launch }) => {
  const { page } = await launch(['--player=Mira']);
  const speakers = await listenTo(page);
  await page.keyboard.press('ArrowRight');
  await expect.poll(speakers).toBe('sounding');
  await page.keyboard.press('KeyM');
  await expect.poll(speakers, { timeout: 15_000 }).toBe('resting');
  await page.keyboard.press('KeyM');
  await expect.poll(speakers).toBe('sounding');
});

test('the app plays on without an audio device', async ({ launch }) => {
  const { page } = await launch(['--player=Mira']);
  await page.addInitScript(() => (window.AudioContext = undefined));
  await page.reload();
  await onScreen(page, 'hub');
  await page.keyboard.press('Enter');
  await onScreen(page, 'harvest');
});
