import './ui/theme/base.css';
import { batch, effect } from '@preact/signals';
import { render } from 'preact';
import { changeSettings, followPersonalSettings } from './app/change-settings';
import { family, followFamily, notices, takeSnapshot } from './app/family';
import { offerGames, preloadGames } from './app/games';
import { open, readyScreen, sheet } from './app/navigation';
import { joining } from './app/party/party';
import { activePlayer } from './app/player';
import { followRounds } from './app/round/follow';
import { followSunset, isNight } from './app/sunset';
import { followVoice } from './app/voice';
import { play, silence } from './audio/speaker';
import { GAME_LIST } from './game-list';
import { followLanguage } from './i18n/messages';
import { listenToInput } from './input/listen';
import { launchLanguage, settings, stored, system } from './settings';
import { App } from './shell/app';
import { followSettings } from './shell/appearance';
import { offerFiles } from './shell/data/offer-files';
import { dataFolder } from './shell/data/state';

const LONGEST_ENTRANCE_MS = 250;
/** The games load once the hub's own pictures are in. */
const PICTURES_FIRST_MS = 500;

function toggleMute(): void {
  changeSettings({ muted: !settings.value.muted });
  silence();
  play('press');
}

/** The first screen follows no other, and each part that moved into place would be drawn apart. */
function skipEntrance(): void {
  for (const animation of document.getAnimations()) {
    if (Number(animation.effect?.getComputedTiming().endTime) <= LONGEST_ENTRANCE_MS)
      animation.finish();
  }
}

async function catchUp(): Promise<void> {
  const launch = await window.arcade.launch();
  batch(() => {
    takeSnapshot(launch);
    stored.computer.value = launch.settings;
    system.language.value = launch.systemLanguage;
    system.screenReader.value = launch.hasScreenReader;
    launchLanguage.value = launch.language ?? null;
    dataFolder.value = launch.dataFolder;
  });
  if (launch.game) await open(launch.game);
  if (launch.file) await offerFiles([launch.file]);
}

async function start(): Promise<void> {
  offerGames(GAME_LIST);
  followFamily();
  followPersonalSettings();
  followSunset();
  followRounds();
  // A file that macOS opens may come while the page is still starting.
  window.arcade.on('relaunched', () => void catchUp());
  await catchUp();
  await followLanguage();
  // Profiles outlast an emptied players.ini, and a question about a file comes before any help.
  const hasQuestion = notices.value.some(({ kind }) => kind === 'encoding');
  if (family.value.profiles.length === 0 && !hasQuestion) sheet.value = 'help';

  followSettings();
  listenToInput({
    help: () => void open('help'),
    mute: toggleMute,
    fullscreen: () => void window.arcade.toggleFullScreen(),
  });
  window.arcade.on('open', (place) => void open(place));
  followVoice();

  render(<App />, document.body);
  skipEntrance();
  effect(() => {
    const byDay = activePlayer.value ? readyScreen.value : 'players';
    const shown = isNight.value ? 'night' : byDay;
    document.body.dataset.screen =
      sheet.value ?? (joining.value && 'together') ?? shown ?? 'loading';
  });
  // Closing the window cuts this short. Any other fault shows again when a game is opened.
  setTimeout(() => void preloadGames().catch(() => undefined), PICTURES_FIRST_MS);
}

// Not awaited here: a game's chunk imports this one, and would wait for it for ever.
void start();
