import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDailyCode, type Field } from '../../../core/harvest/field';
import { useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { useProgress } from '../../app/progress';
import { createRouter } from '../../app/router';
import { useMusic } from '../../audio/music';
import { loadArt } from '../../stage/art';
import { ART_URLS } from './field/textures';
import { EndlessLobby } from './menus/endless-lobby';
import { Home } from './menus/home';
import { SeasonMap } from './menus/season-map';
import { Play } from './play/play';
import type { View } from './view';
import { Watch } from './watch/watch';

const { go, useRoute } = createRouter<View>('harvest', { name: 'home' });

function menuOf({ level, mode, code }: Field): View {
  if (level) return { name: 'map', from: level };
  return { name: mode === 'endless' && !isDailyCode(code) ? 'endless' : 'home' };
}

export function Screen({ player: { name: player } }: PlayerProps): VNode | null {
  const { view, visit } = useRoute();
  const progress = useProgress(() => window.arcade.harvestProgress(player), [player]);
  const isReady = progress !== undefined;
  useScreenName('harvest', isReady);
  useMusic('spring');
  // While the instructions are read, so that Space starts at once; any sooner would delay them.
  useEffect(() => void (isReady && loadArt(ART_URLS)), [isReady]);
  if (!progress) return null;

  switch (view.name) {
    case 'home':
      return <Home progress={progress} go={go} />;
    case 'map':
      return <SeasonMap progress={progress} go={go} from={view.from} />;
    case 'endless':
      return <EndlessLobby player={player} progress={progress} go={go} />;
    case 'play': {
      const onLeave = (field: Field): void => go(menuOf(field));
      return (
        <Play
          key={visit}
          player={player}
          choice={view.choice}
          progress={progress}
          onLeave={onLeave}
        />
      );
    }
    case 'watch': {
      const { field } = view.recording.run;
      return (
        <Watch
          field={field}
          recording={view.recording}
          onRace={() => go({ name: 'play', choice: { code: field.code } })}
          onLeave={() => go({ name: 'home' })}
        />
      );
    }
  }
}
