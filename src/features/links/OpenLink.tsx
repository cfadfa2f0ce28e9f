import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../platform/navigation.ts';
import { linksText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Form, TextField } from '../../ui/controls/fields.tsx';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { routesIn } from './pasted.ts';

function OpenLink(): JSX.Element {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  function open(): void {
    const [route] = routesIn(text);
    if (route) navigate(route);
    else setRefused(true);
  }
  return (
    <Form onSubmit={open}>
      <TextField label={t('paste')} value={text} onChange={setText} autofocus />
      {refused && <p role="alert">{t('notALink')}</p>}
      <Button kind="primary" type="submit">
        {t('open')}
      </Button>
    </Form>
  );
}

/** A place to paste into, for a device with no keyboard. */
export function askForLink(): void {
  void showDialog(t('title'), () => <OpenLink />);
}
