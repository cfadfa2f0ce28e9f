import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Type sizes, in hundredths of the card's width. */
const LARGEST = 58;
const SMALLEST = 3;
/** Below this, it is better to break a long word than to shrink it further. */
const SMALLEST_UNBROKEN = 10;

function shrinkToFit(text: HTMLElement, from: number, least: number): boolean {
  const room = text.parentElement as HTMLElement;
  for (let size = from; size >= least; size *= 0.92) {
    text.style.fontSize = `${size}%`;
    if (text.offsetWidth <= room.offsetWidth && text.offsetHeight <= room.offsetHeight) return true;
  }
  return false;
}

function fit(text: HTMLElement): void {
  text.style.overflowWrap = 'normal';
  const largest = Math.min(LARGEST, 105 / Math.sqrt(text.textContent.length));
  if (shrinkToFit(text, largest, SMALLEST_UNBROKEN)) return;
  text.style.overflowWrap = 'anywhere';
  shrinkToFit(text, SMALLEST_UNBROKEN * 1.6, SMALLEST);
}

/** Text as large as its card allows. */
export function FittedText({ text }: { readonly text: string }): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (element.current && fit(element.current));
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(element.current?.parentElement as Element);
    // A font for another script is fetched only once its letters are on the page.
    void document.fonts.ready.then(refit);
    return () => observer.disconnect();
  }, [text]);
  return (
    <span class="pairs-text">
      <span ref={element} dir="auto">
        {/* A sum stays on one line. */}
        {/^\d+ \+ \d+$/.test(text) ? text.replaceAll(' ', '') : text}
      </span>
    </span>
  );
}
