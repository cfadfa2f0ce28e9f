/** The part of saxen that is used here. It ships no types. */
declare module 'saxen' {
  type Place = () => { line: number };
  type Attributes = () => Record<string, string> | false;

  export class Parser {
    on(
      event: 'openTag',
      handle: (
        name: string,
        attributes: Attributes,
        decode: unknown,
        selfClosing: boolean,
        place: Place,
      ) => void,
    ): void;
    on(event: 'closeTag', handle: () => void): void;
    on(event: 'text' | 'cdata', handle: (text: string) => void): void;
    on(event: 'error', handle: (error: Error, place: Place) => void): void;
    parse(xml: string): void;
    stop(): void;
  }
}
