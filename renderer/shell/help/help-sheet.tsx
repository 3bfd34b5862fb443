import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type Game } from '../../../core/games';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Tabs } from '../../ui/tabs';
import { loadedGames } from '../../app/games';
import { closeSheet, screen } from '../../app/navigation';
import { activePlayer } from '../../app/player';
import { LanguageChoice } from '../settings/language-choice';
import { Basics } from './basics';
import { t } from './strings';
import './help.css';

export function HelpSheet(): VNode {
  const isNewcomer = !activePlayer.value;
  const [topic, setTopic] = useState<Game | 'basics'>(
    screen.value === 'hub' || isNewcomer ? 'basics' : screen.value,
  );
  const Topic = topic === 'basics' ? Basics : loadedGames.value[topic]?.Help;
  const topics = [
    { value: 'basics' as const, text: t.basics },
    ...GAMES.map((game) => ({ value: game, text: common.games[game] })),
  ];

  return (
    <Dialog kind="sheet" title={isNewcomer ? t.welcome : t.title} onClose={closeSheet}>
      <Tabs label={t.topics} options={topics} value={topic} onChange={setTopic} />
      <div key={topic} class="scroll help-topic" tabIndex={0} role="region" aria-label={t.title}>
        {Topic && <Topic />}
      </div>
      {isNewcomer && (
        <div class="row help-begin">
          <LanguageChoice />
          <Button look="primary" icon="play" hint="confirm" onPress={closeSheet}>
            {t.begin}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
