import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import farm from '../../../assets/shell/farm.svg';
import logo from '../../../assets/shell/logo.svg';
import { GAMES } from '../../../core/games';
import { common } from '../../i18n/common';
import { focusMain } from '../../input/focus';
import { Avatar, avatarUrl } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { CornerButtons } from '../../ui/corner-buttons';
import { Icon } from '../../ui/icon';
import { HintLine } from '../../ui/key-hint';
import { open, useScreenName } from '../../app/navigation';
import type { PlayerProps } from '../../app/player';
import { GameCard } from './game-card';
import { t } from './strings';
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
          aria-label={t.changePlayer(player.name)}
          onPress={() => void open('players')}
        >
          <Avatar url={avatarUrl(player.avatar)} />
          <span class="name">{player.name}</span>
          <Icon name="people" />
        </Button>
        <CornerButtons />
      </div>
      <h1 class="hub-title">
        <img src={logo} alt="" loading="lazy" />
        <span>{common.appName}</span>
      </h1>
      <div class="hub-cards">
        {GAMES.map((game, index) => (
          <GameCard key={game} game={game} digit={index + 1} player={player} />
        ))}
      </div>
      <div class="row hub-more">
        <Button icon="chart" onPress={() => void open('statistics')}>
          {common.statistics}
        </Button>
        <Button icon="settings" onPress={() => void open('settings')}>
          {common.settings}
        </Button>
      </div>
      <p class="hints">
        <HintLine hint="move">{t.choose}</HintLine>
        <HintLine hint="confirm">{t.play}</HintLine>
        <HintLine hint="fullscreen">{t.fullScreen}</HintLine>
      </p>
    </main>
  );
}
