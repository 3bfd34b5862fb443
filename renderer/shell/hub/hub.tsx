import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import bare from '../../../assets/farm/bare.svg';
import barn from '../../../assets/farm/barn.svg';
import logo from '../../../assets/shell/logo.svg';
import { newsOf, type Prize } from '../../../core/awards/nearest';
import { farmOf } from '../../../core/family/farm';
import { GAMES } from '../../../core/games';
import { family, send } from '../../app/family';
import { open, useScreenName } from '../../app/navigation';
import { isGuided, isTogether } from '../../app/party/party';
import { TogetherButton } from '../../app/party/together-button';
import type { PlayerProps } from '../../app/player';
import { Face } from '../../app/players/face';
import { useSaying } from '../../audio/voice';
import { t } from '../../i18n/messages';
import { focusMain } from '../../input/focus';
import { Button } from '../../ui/controls/button';
import { CornerButtons } from '../../ui/controls/corner-buttons';
import { WholeName } from '../../ui/pictures/whole-name';
import { GameCard } from './game-card';
import { Sun } from './sun';
import './hub.css';

type Grounds = typeof import('../farm/grounds');

/** The farm is painted on a picture that takes the window's shape. */
const BACKDROP = `url("${bare}#svgView(preserveAspectRatio(none))")`;

/** An effect runs after the first frame, so the farm's code and pictures do not hold that up. */
function useGrounds(): Grounds | undefined {
  const [grounds, setGrounds] = useState<Grounds>();
  useEffect(() => void import('../farm/grounds').then(setGrounds), []);
  return grounds;
}

function openCup(): void {
  void open('cup');
}

function Top({ player }: PlayerProps): VNode {
  return (
    <div class="hub-top">
      <Button
        class="hub-player"
        aria-label={t('farm.hub.changePlayer', { name: player.name })}
        onPress={() => void open('players')}
      >
        <Face player={player} />
        <WholeName name={player.name} />
      </Button>
      <h1 class="hub-title">
        <img src={logo} alt="" loading="lazy" />
        <span>{t('app.name')}</span>
      </h1>
      <div class="row">
        {!isGuided.value && <CornerButtons />}
        <Button
          class="hub-settings"
          icon="settings"
          label={t('common.settings')}
          onPress={() => void open('settings')}
        />
      </div>
    </div>
  );
}

export function Hub({ player }: PlayerProps): VNode {
  const element = useRef<HTMLElement>(null);
  const grounds = useGrounds();
  /** Set while the farm is visited: what was new on coming in. */
  const [visit, setVisit] = useState<readonly Prize[]>();
  useLayoutEffect(() => focusMain(element.current ?? undefined), [visit, visit && grounds]);
  useScreenName('hub');
  useSaying(visit ? 'voice.pickPicture' : 'voice.pickGame');

  function visitFarm(): void {
    const news = newsOf(farmOf(family.peek(), player.name));
    if (news.length > 0) send({ type: 'news-seen', player: player.name });
    setVisit(news);
  }
  const isCupWaiting = family.value.cups.length > 0 && !isTogether.value;

  return (
    <main
      ref={element}
      class="page farm hub"
      data-view={visit ? 'farm' : 'cards'}
      style={{ '--backdrop': BACKDROP }}
    >
      {visit ? (
        grounds && (
          <grounds.FarmVisit player={player} news={visit} onBack={() => setVisit(undefined)} />
        )
      ) : (
        <>
          {grounds && <grounds.FarmScenery />}
          <Sun />
          <Top player={player} />
          <div class="hub-cards">
            {GAMES.map((game, index) => (
              <GameCard key={game} game={game} digit={index + 1} player={player} />
            ))}
          </div>
          <div class="row hub-ways">
            <TogetherButton onStart={openCup} onPress={isCupWaiting ? openCup : undefined} />
            <Button class="hub-farm" onPress={visitFarm}>
              <img src={barn} alt="" loading="lazy" />
              {t('farm.hub.farm')}
              {grounds && <grounds.FarmNews player={player} />}
            </Button>
          </div>
        </>
      )}
    </main>
  );
}
