import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import farm from '../../../assets/shell/farm.svg';
import logo from '../../../assets/shell/logo.svg';
import { GAMES } from '../../../core/games';
import { isolate } from '../../i18n/isolate';
import { t } from '../../i18n/messages';
import { focusMain } from '../../input/focus';
import { Avatar, avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { CornerButtons } from '../../ui/corner-buttons';
import { Icon } from '../../ui/icon';
import { HintLine } from '../../ui/key-hint';
import { open, useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { GameCard } from './game-card';
import './hub.css';

export function Hub({ player }: PlayerProps): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusMain(element.current ?? undefined), []);
  useScreenName('hub');

  return (
    <main ref={element} class="page farm hub" style={{ '--backdrop': `url("${farm}")` }}>
      <div class="row hub-top">
        <Button
          class="hub-player"
          aria-label={t('hub.changePlayer', { name: player.name })}
          onPress={() => void open('players')}
        >
          <Avatar url={avatarUrl(player.avatar)} />
          <span class="name">{isolate(player.name)}</span>
          <Icon name="people" />
        </Button>
        <CornerButtons />
      </div>
      <h1 class="hub-title">
        <img src={logo} alt="" loading="lazy" />
        <span>{t('app.name')}</span>
      </h1>
      <div class="hub-cards">
        {GAMES.map((game, index) => (
          <GameCard key={game} game={game} digit={index + 1} player={player} />
        ))}
      </div>
      <div class="row hub-more">
        <Button icon="chart" onPress={() => void open('statistics')}>
          {t('common.statistics')}
        </Button>
        <Button icon="settings" onPress={() => void open('settings')}>
          {t('common.settings')}
        </Button>
      </div>
      <p class="hints">
        <HintLine hint="move">{t('hub.choose')}</HintLine>
        <HintLine hint="confirm">{t('hub.play')}</HintLine>
        <HintLine hint="fullscreen">{t('hub.fullScreen')}</HintLine>
      </p>
    </main>
  );
}
