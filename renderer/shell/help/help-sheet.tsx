import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type Game } from '../../../core/games';
import { t } from '../../i18n/messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Tabs } from '../../ui/tabs';
import { loadedGames } from '../../app/games';
import { closeSheet, screen } from '../../app/navigation';
import { activePlayer } from '../../app/player';
import { LanguageChoice } from '../settings/language-choice';
import { Basics } from './basics';
import './help.css';

export function HelpSheet(): VNode {
  const isNewcomer = !activePlayer.value;
  const [topic, setTopic] = useState<Game | 'basics'>(
    screen.value === 'hub' || isNewcomer ? 'basics' : screen.value,
  );
  const Topic = topic === 'basics' ? Basics : loadedGames.value[topic]?.Help;
  const topics = [
    { value: 'basics' as const, text: t('help.basics') },
    ...GAMES.map((game) => ({ value: game, text: t(`game.${game}`) })),
  ];

  return (
    <Dialog
      kind="sheet"
      title={isNewcomer ? t('help.welcome') : t('help.title')}
      onClose={closeSheet}
    >
      <Tabs label={t('help.topics')} options={topics} value={topic} onChange={setTopic} />
      <div
        key={topic}
        class="scroll help-topic"
        tabIndex={0}
        role="region"
        aria-label={t('help.title')}
      >
        {Topic && <Topic />}
      </div>
      {isNewcomer && (
        <div class="row help-begin">
          <LanguageChoice />
          <Button look="primary" icon="play" hint="confirm" onPress={closeSheet}>
            {t('help.begin')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
