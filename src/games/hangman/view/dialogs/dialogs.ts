// Every dialog, as one download that waits until the first of them is opened.
import './dialogs.css';

export { configureHangman } from './Configure.tsx';
export { showInstaller } from './Installer.tsx';
export { askSecretWord } from './SecretWord.tsx';
export { configureShortcuts } from './Shortcuts.tsx';
export { showSummary } from './Summary.tsx';
export { configureToolbars } from './Toolbars.tsx';
