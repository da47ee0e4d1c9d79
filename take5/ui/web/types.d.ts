// For tsc only: the shapes that the modules share.

declare const SENT: { constants: Window["take5Constants"]; modules: Record<string, string> };
declare const RELEASE: number;
declare const FILES: string[], PATHS: string[]; // in worker.js

type Fields = Record<string, any>;
type Place = { page: string; query?: string };
type Reply = Fields & { id: string; to: Place; lang: string; blocks: Fields[]; stored: Fields; held?: string }; // see exchange.py

// What requests.js works with. A "setting" differs from a "tap" in that it is never dropped for one.
// Nor is an "entry" on the score pad, or a "change" that names what it changes.
interface Question {
  kind: "first" | "visit" | "tap" | "change" | "setting" | "entry" | "refresh";
  action?: Fields;
  reads?: string[]; // the action's own fields
  origin?: HTMLElement; // the control that was used
  href?: string; // the address that is still to be opened
  arrival?: string;
  isPainted?: boolean; // its page is shown already
}
type Pending = Question & { dice: number; since: number; id?: string; sentAt?: number; query?: string; stored?: Fields; held?: string };
interface Requests {
  pending?: Pending; // awaits its reply
  queue: Question[];
  shownId?: string; // of the reply on the screen
  landing?: Place; // becomes the address once the browser has gone back
  followed: string; // the page that Streamlit was last told to open
  takesFirstReply: boolean; // the one that the server sends unasked
  mustReload: boolean;
}
type Happening =
  | { type: "start"; page: string; arrival?: string; knowsMore: boolean; isPainted?: boolean } // than the server did for its first reply
  | { type: "act"; question: Question }
  | { type: "go"; href: string; arrival: string; blocks: Fields[] }
  | { type: "refresh"; action?: Fields; thenReload?: boolean }
  | { type: "reply"; reply: Reply }
  | { type: "opened" | "drawn" | "history" | "landed" | "addressCaughtUp" | "connection" | "tick" };
type Runtime = typeof import("./runtime/runtime.js").runtime;
type EffectName = "open" | "send" | "follow" | "apply" | "draw" | "drawHeld" | "paint" | "land" | "reload";
type Effect = { [Name in EffectName]: [Name, ...Parameters<Runtime[Name]>] }[EffectName];
type World = Runtime["world"];

// What stands around every page.
type Frame = { root: HTMLElement; notice: HTMLElement; release: number; bar: import("./runtime/bar.js").Bar; undoOffer: import("./runtime/undo.js").UndoOffer };

interface Window {
  take5Constants: {
    SITE: Record<"home" | "logo" | "publicUrl" | "style", string> & Record<"sections" | "paths" | "backup" | "files", Fields> &
      { scripts: Map<string, string>; bar: string[]; menu: Record<string, string[]>; texts: Record<string, Record<string, string>>; storedVersion: number };
    ART: { heads: Record<number, number>; faces: Record<number, string>; icon: string; definition: string };
  };
  take5Started?: boolean;
  take5Mount: Function;
  take5Replies?: [HTMLElement, Uint8Array][];
}

// What we and Plotly hang on elements.
interface Element extends Partial<Record<"blocks" | "card" | "explain" | "field" | "lastSent" | "note" | "on" | "slots" | "spoken" | "table" | "total", any>> {}
// The targets of our events, and all that we look up, are HTML elements.
interface UIEvent { readonly target: HTMLElement }
interface ParentNode { querySelector(selectors: string): HTMLElement | null; querySelectorAll(selectors: string): NodeListOf<HTMLElement> }
interface Element { closest(selectors: string): HTMLElement | null }
// The browser turns these values into text.
interface Element { setAttribute(name: string, value: string | boolean): void }
interface CSSStyleDeclaration { setProperty(name: string, value: number): void }
