/** A Phosphor icon's SVG path, such as `icon:house` (bold) or `icon:star-fill`. */
declare module 'icon:*' {
  const path: string;
  export default path;
}

/** The address of a Noto picture, such as `picture:fox`. */
declare module 'picture:*' {
  const url: string;
  export default url;
}

/** The English catalogues, compiled, for the command. */
declare module 'virtual:english' {
  const messages: import('@lingui/core').Messages;
  export default messages;
}

interface ImportMetaEnv {
  readonly VERSION: string;
  /** The source repository's web address, or '' where the build knew of none. */
  readonly SOURCE_URL: string;
  readonly MESSAGES_FOLDER: string;
  /** The languages that have catalogues, joined by commas. */
  readonly LANGUAGES: string;
}
