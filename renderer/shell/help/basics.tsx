import type { VNode } from 'preact';
import { GAMES } from '../../../core/games';
import { common } from '../../i18n/common';
import { HintLine } from '../../ui/key-hint';
import { gameEntry } from '../../app/games';
import { t } from './strings';

export function Basics(): VNode {
  return (
    <>
      <div class="basics-games">
        {GAMES.map((game) => (
          <section key={game}>
            <img src={gameEntry(game).picture} alt="" />
            <h3>{common.games[game]}</h3>
            <p>{t.games[game]}</p>
          </section>
        ))}
      </div>
      <div class="well basics-controls">
        <p>
          {t.devices} {t.saved}
        </p>
        <p class="hints">
          <HintLine hint="move">{t.move}</HintLine>
          <HintLine hint="confirm">{t.choose}</HintLine>
          <HintLine hint="back">{t.back}</HintLine>
          <HintLine hint="help">{t.help}</HintLine>
        </p>
      </div>
    </>
  );
}
