// Loads nothing of the relay's client until there is a link, or a button is pressed.
import devices from 'icon:devices';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkText as t } from '../../platform/texts.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { RELAY_URL } from '../../relay/site.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { CodeField, Form } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { lazy, onDemand } from '../../ui/loading.tsx';
import './devices.css';
import { bringKey } from './key-in-hand.ts';
import { RemovedNote } from './notes.tsx';

const DeviceList = lazy(async () => (await import('./DeviceList.tsx')).DeviceList);

/** Takes another device's code, or a recovery sheet's key, to the page that checks it. */
export function CodeOrKeyForm({ typed = '' }: { readonly typed?: string }): JSX.Element {
  const [text, setText] = useState(typed);
  return (
    <Form class="devices-form row" onSubmit={() => bringKey(text)}>
      <CodeField label={t('code')} value={text} onChange={setText} />
      <Button type="submit">{t('code.use')}</Button>
    </Form>
  );
}

function begin(task: 'offerLinking' | 'offerSheet'): void {
  onDemand(import('./choosing.tsx'), (tasks) => tasks[task]());
}

export function DevicesSection({ title = t('title') }: { readonly title?: string }): JSX.Element {
  const isLinked = linkRecords.current.value.some(({ isRemoved }) => !isRemoved);
  return (
    <Section title={title}>
      {RELAY_URL ? (
        <>
          <RemovedNote />
          {isLinked ? <DeviceList /> : <p class="quiet">{t('note')}</p>}
          <div class="row filled">
            <Button icon={devices} onClick={() => begin('offerLinking')}>
              {t('add')}
            </Button>
            <Button icon={printer} onClick={() => begin('offerSheet')}>
              {t('sheet.make')}
            </Button>
          </div>
          <CodeOrKeyForm />
        </>
      ) : (
        <p class="quiet">{t('noRelay')}</p>
      )}
    </Section>
  );
}
