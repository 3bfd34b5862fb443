import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import star from '../../../assets/common/star-full.svg';
import trophy from '../../../assets/common/trophy.svg';
import sunset from '../../../assets/scenes/sunset.svg';
import type { Tally } from '../../../core/family/family';
import { MOST_SEATS } from '../../../core/party/seats';
import type { Player } from '../../../core/family/players';
import { gameEntry } from '../../app/games';
import { WholeAnimal } from '../../app/players/whole-animal';
import { family } from '../../app/family';
import { players } from '../../app/player';
import { ForGrownUps } from '../../app/for-grown-ups';
import { play } from '../../audio/speaker';
import { t } from '../../i18n/messages';
import { focusMain } from '../../input/focus';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/frames/dialog';
import { WholeName } from '../../ui/pictures/whole-name';
import { SunsetSetting } from './sunset-setting';
import './night.css';

/** Those who have played today, or else the first few, to say good night. */
function doingsTonight(): { player: Player; tallies: Tally[] }[] {
  const today = family.value.tallies.filter(({ until }) => until > Date.now());
  const played = players.value.filter(({ name }) => today.some((tally) => tally.name === name));
  return (played.length > 0 ? played : players.value.slice(0, MOST_SEATS)).map((player) => ({
    player,
    tallies: today.filter(({ name }) => name === player.name),
  }));
}

function Done({ tally }: { tally: Tally }): VNode {
  const { game, rounds, wins, stars, points } = tally;
  const feats = [
    { count: stars, picture: star, text: t('sunset.stars', { count: stars }) },
    { count: wins, picture: trophy, text: t('sunset.wins', { count: wins }) },
    { count: points, text: t('sunset.points', { count: points }) },
  ];
  const best = feats.find(({ count }) => count > 0);
  return (
    <li>
      <img src={gameEntry(game).picture} alt={t(`game.${game}`)} />
      <div>
        {best && (
          <b>
            {best.picture && <img src={best.picture} alt="" />}
            {best.text}
          </b>
        )}
        {t('sunset.rounds', { count: rounds })}
      </div>
    </li>
  );
}

/** The end of the day: what each did tonight. Only a grown-up, or the morning, leads out. */
export function Night(): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => play('sunset'), []);
  useLayoutEffect(() => focusMain(element.current ?? undefined), []);
  const [isAsking, setAsking] = useState(false);
  return (
    <main ref={element} class="page night" style={{ '--backdrop': `url("${sunset}")` }}>
      <h1 class="sign">{t('sunset.goodNight')}</h1>
      <div class="scroll night-family" tabIndex={0} role="region" aria-label={t('sunset.tonight')}>
        {doingsTonight().map(({ player, tallies }) => (
          <section key={player.name}>
            <WholeAnimal class="night-animal" player={player} pose="cheer" />
            <div class="panel">
              <h2>
                <WholeName name={player.name} />
              </h2>
              <ul>
                {tallies.map((tally) => (
                  <Done key={tally.game} tally={tally} />
                ))}
              </ul>
            </div>
          </section>
        ))}
      </div>
      <Button
        class="night-gate"
        icon="lock"
        label={t('gate.title')}
        onPress={() => setAsking(true)}
      />
      {isAsking && (
        <ForGrownUps onCancel={() => setAsking(false)}>
          <Dialog class="sunset-dialog" title={t('gate.title')} onClose={() => setAsking(false)}>
            <SunsetSetting />
          </Dialog>
        </ForGrownUps>
      )}
    </main>
  );
}
