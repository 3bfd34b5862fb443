import type { VNode } from 'preact';
import starFull from '../../../../assets/common/star-full.svg';
import { hasSlowerStar, isFinished } from '../../../../core/harvest/earned';
import { SEASONS, type Level } from '../../../../core/harvest/layout';
import { levelCode } from '../../../../core/harvest/levels';
import { countStars, isOpen } from '../../../../core/harvest/progress';
import { YEAR_ONE } from '../../../../core/harvest/rules-1/year-one';
import type { Point } from '../../../../core/harvest/units';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { Stars } from '../../../ui/tokens';
import { PICTURE } from '../field/frame';
import { levelName } from '../format';
import { backdropOf, picture } from '../pictures';
import { AssistedMark } from '../assisted-mark';
import type { MenuProps } from '../view';
import './season-map.css';

const LEVELS = YEAR_ONE.levels;
const LAND_WIDTH = PICTURE.width / SEASONS.length;
const FIRST_ROW = 228;
const LAST_ROW = 512;
const ROAD_BEND = 0.36;

/** The road winds down through one season and up through the next. */
function placeOf(level: Level): Point {
  const land = SEASONS.indexOf(level.season);
  const neighbours = LEVELS.filter(({ season }) => season === level.season);
  const step = neighbours.indexOf(level);
  const share = step / (neighbours.length - 1);
  return {
    x: (land + (step % 2 === 0 ? 0.3 : 0.72)) * LAND_WIDTH,
    y: FIRST_ROW + (LAST_ROW - FIRST_ROW) * (land % 2 === 0 ? share : 1 - share),
  };
}

function at({ x, y }: Point): Record<string, string> {
  return { left: `${(100 * x) / PICTURE.width}%`, top: `${(100 * y) / PICTURE.height}%` };
}

const STOPS = LEVELS.map(placeOf);

/** A smooth curve through the first `count` stops. At each it runs the way its neighbours lie. */
function road(count: number): string {
  const handle = (index: number, stop: Point, side: number): string => {
    const before = STOPS[index - 1] ?? stop;
    const after = STOPS[index + 1] ?? stop;
    const reach = side * ROAD_BEND;
    return `${stop.x + (after.x - before.x) * reach} ${stop.y + (after.y - before.y) * reach}`;
  };
  return STOPS.slice(0, count)
    .map((stop, index) => {
      const from = STOPS[index - 1];
      const curve = from ? `C${handle(index - 1, from, 1)} ${handle(index, stop, -1)} ` : 'M';
      return `${curve}${stop.x} ${stop.y}`;
    })
    .join('');
}

export function SeasonMap({ progress, go, from }: MenuProps & { from?: Level }): VNode {
  const unfinished = LEVELS.find((level) => !isFinished(progress, level));
  const current = from && isOpen(progress, from) ? from : (unfinished ?? LEVELS[0]);

  function stop(level: Level, index: number): VNode {
    const isLocked = !isOpen(progress, level);
    const stars = countStars(progress, [level]);
    const name = levelName(level);
    return (
      <li key={level.id} style={at(placeOf(level))}>
        <Button
          look={level === unfinished ? 'primary' : 'plain'}
          main={level === current}
          unavailable={isLocked}
          label={
            isLocked
              ? t('harvest.menu.locked', { level: name })
              : t('harvest.menu.levelStars', { level: name, stars })
          }
          onPress={() => go({ name: 'play', choice: { code: levelCode(level) } })}
        >
          {isLocked ? <Icon name="lock" /> : index + 1}
        </Button>
        {stars > 0 && <Stars count={stars} of={3} />}
        <AssistedMark when={hasSlowerStar(progress, level)} />
        {level === unfinished && <img class="here" src={picture('rabbit-front')} alt="" />}
      </li>
    );
  }

  return (
    <Page
      title={t('harvest.modes.seasons')}
      backdrop={backdropOf(current?.season ?? 'spring')}
      onBack={() => go({ name: 'home' })}
    >
      <div class="centred season-map">
        <svg viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden="true">
          <image href={picture('map')} {...PICTURE} />
          <path class="verge" d={road(LEVELS.length)} />
          <path class="road" d={road(LEVELS.length)} />
          <path
            class="steps"
            d={road(unfinished ? LEVELS.indexOf(unfinished) + 1 : LEVELS.length)}
          />
        </svg>
        {SEASONS.map((season, land) => {
          const levels = LEVELS.filter((level) => level.season === season);
          return (
            <h2 key={season} style={at({ x: (land + 0.5) * LAND_WIDTH, y: 0 })}>
              {t(`harvest.season.${season}`)}
              <img src={starFull} alt="" />
              <span class="soft">{`${countStars(progress, levels)} / ${3 * levels.length}`}</span>
            </h2>
          );
        })}
        <ol>{LEVELS.map(stop)}</ol>
      </div>
    </Page>
  );
}
