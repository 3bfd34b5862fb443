import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isDailyCode, type Field } from '../../../core/harvest/field';
import type { Replay } from '../../../core/harvest/replay';
import { useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { loadArt } from '../../stage/art';
import { useProgress } from '../../app/progress';
import { ART_URLS } from './field/textures';
import { EndlessLobby } from './menus/endless-lobby';
import { Home } from './menus/home';
import { SeasonMap } from './menus/season-map';
import { Play } from './play/play';
import type { View } from './view';
import { Watch } from './watch/watch';

function menuOf({ level, mode, code }: Field): View {
  if (level) return { name: 'map', from: level };
  return { name: mode === 'endless' && !isDailyCode(code) ? 'endless' : 'home' };
}

export function Screen({ player: { name: player } }: PlayerProps): VNode | null {
  const [view, go] = useState<View>({ name: 'home' });
  const [runsKept, setRunsKept] = useState(0);
  const progress = useProgress(() => window.arcade.harvestProgress(player), [runsKept]);
  const isReady = progress !== undefined;
  useScreenName('harvest', isReady);
  // While the instructions are read, so that Space starts at once; any sooner would delay them.
  useEffect(() => void (isReady && loadArt(ART_URLS)), [isReady]);
  if (!progress) return null;

  async function record(replay: Replay): Promise<boolean> {
    const { ok } = await window.arcade.finishHarvestRun({ player, replay });
    setRunsKept((count) => count + 1);
    return ok;
  }

  switch (view.name) {
    case 'home':
      return <Home progress={progress} go={go} />;
    case 'map':
      return <SeasonMap progress={progress} go={go} from={view.from} />;
    case 'endless':
      return <EndlessLobby progress={progress} go={go} />;
    case 'play': {
      const onLeave = (field: Field): void => go(menuOf(field));
      return <Play choice={view.choice} progress={progress} record={record} onLeave={onLeave} />;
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
