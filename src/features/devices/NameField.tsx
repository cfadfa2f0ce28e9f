import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linkText as t } from '../../platform/texts.ts';
import { MOST_DEVICE_NAME_LENGTH } from '../../relay/link/devices.ts';
import { TextField } from '../../ui/controls/fields.tsx';
import { tidyDeviceName } from './device-name.ts';
import { ownDeviceName } from './linking.ts';

/** A name for this device, which is never empty, and the field that edits it. */
export function useDeviceName(): [name: string, field: JSX.Element] {
  const [text, setText] = useState(ownDeviceName);
  return [
    tidyDeviceName(text) || ownDeviceName(),
    <TextField
      label={t('name')}
      maxLength={MOST_DEVICE_NAME_LENGTH}
      value={text}
      onChange={setText}
    />,
  ];
}
