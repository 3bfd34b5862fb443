import type { VNode } from 'preact';
import farm from '../../../assets/shell/farm.svg';
import { common } from '../../i18n/common';
import { openHub, useScreenName } from '../../shell/navigation';
import { Page } from '../../ui/page';

export function Screen(): VNode {
  useScreenName('harvest');
  return (
    <Page title={common.games.harvest} backdrop={farm} onBack={openHub}>
      {null}
    </Page>
  );
}

export function Help(): null {
  return null;
}

export function Statistics(): null {
  return null;
}
