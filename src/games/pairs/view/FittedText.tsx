import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Type sizes, in hundredths of the card's width. */
const LARGEST = 58;
/** Short words are held back, so that they do not dwarf the long ones beside them. */
const LARGEST_WORD = 24;
const SMALLEST = 3;
/** Below this, it is better to break a long word than to shrink it further. */
const SMALLEST_UNBROKEN = 10;

/** On small cards no word is held back below this many pixels. */
const READABLE_PIXELS = 18;

function largestFor(text: HTMLElement): number {
  const { textContent } = text;
  const byLength = Math.min(LARGEST, 105 / Math.sqrt(textContent.length));
  if (!/\p{L}{2}/u.test(textContent)) return byLength;
  const readable = (100 * READABLE_PIXELS) / (text.parentElement as HTMLElement).offsetWidth;
  return Math.min(byLength, Math.max(LARGEST_WORD, readable));
}

function shrinkToFit(text: HTMLElement, from: number, least: number): boolean {
  const room = text.parentElement as HTMLElement;
  for (let size = from; size >= least; size *= 0.94) {
    text.style.fontSize = `${size}%`;
    if (text.offsetWidth <= room.offsetWidth && text.offsetHeight <= room.offsetHeight) return true;
  }
  return false;
}

function fit(text: HTMLElement): void {
  text.style.overflowWrap = 'normal';
  if (shrinkToFit(text, largestFor(text), SMALLEST_UNBROKEN)) return;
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
