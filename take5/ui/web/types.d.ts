// For tsc only: the shapes that the modules share.

declare const SENT: { constants: Window["take5Constants"]; modules: Record<string, string> };
declare const RELEASE: number;
