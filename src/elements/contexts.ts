import { createContext } from '@lit/context';
import type { Faces } from '../controllers/card-faces.js';
import type { Commands } from '../controllers/commands.js';
import type { ViewState } from '../game/view-state.js';
import type { Translator } from '../words/translator.js';

export interface TableCommands extends Commands {
  /** The held card has been let go, this far from its place: over a pile, or none. */
  letGo(pile: number | undefined, offset: string): void;
}

export const stateContext = createContext<ViewState>('state');
export const commandsContext = createContext<TableCommands>('commands');
export const wordsContext = createContext<Translator>('words');
export const facesContext = createContext<Faces>('faces');
