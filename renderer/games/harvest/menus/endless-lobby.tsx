import type { VNode } from 'preact';
import trophy from '../../../../assets/common/trophy.svg';
import type { TableRow } from '../../../../preload/payloads/harvest';
import { useActions } from '../../../input/use-actions';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { useProgress } from '../../../app/progress';
import { backdropOf, picture } from '../pictures';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import { EndlessTips } from '../tips';
import type { MenuProps } from '../view';
import { t } from './strings';
import './endless-lobby.css';

function Table({ rows, go }: { rows: TableRow[] } & Pick<MenuProps, 'go'>): VNode {
  if (rows.length === 0) {
    return (
      <div class="column no-runs">
        <img src={trophy} alt="" />
        <p>{t.emptyTable}</p>
      </div>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">{t.place}</span>
          </th>
          <th>{t.player}</th>
          <th>{shared.score}</th>
          <th>{shared.code}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, result: { score, assisted, code } }, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <td class="name" title={name}>
              {name}
            </td>
            <td>
              <b>{score}</b>
              <AssistedMark when={assisted} />
            </td>
            <td>
              <Button
                icon="play"
                aria-label={t.playField(code)}
                onPress={() => go({ name: 'play', choice: { code } })}
              >
                <span class="name">{code}</span>
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function EndlessLobby({ progress, go }: MenuProps): VNode {
  const rows = useProgress(() => window.arcade.harvestTable(), [progress]);
  const start = (): void => go({ name: 'play', choice: { fresh: 'endless' } });
  useActions({ start });
  return (
    <Page
      title={shared.modes.endless}
      backdrop={backdropOf('autumn')}
      onBack={() => go({ name: 'home' })}
    >
      <div class="centred endless-lobby">
        <section class="panel column">
          <img src={picture('mode-endless')} alt="" />
          <EndlessTips />
          <Button look="primary" icon="play" hint="start" sound={null} onPress={start}>
            {shared.start}
          </Button>
        </section>
        <section class="panel column">
          <h2>{t.table}</h2>
          {rows && <Table rows={rows} go={go} />}
        </section>
      </div>
    </Page>
  );
}
