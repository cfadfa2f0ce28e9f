import { useLayoutEffect } from 'preact/hooks';
import { navigate } from '../platform/navigation.ts';

/** Once there is a route, goes there in place of this page, so that Back skips it. */
export function useRedirect(to: string | false | undefined): void {
  useLayoutEffect(() => void (typeof to === 'string' && navigate(to, { replace: true })), [to]);
}
