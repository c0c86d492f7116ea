// For checking the web client, whose page has only HTML elements.

interface Document {
  querySelector(selectors: "dialog[open]"): HTMLDialogElement | null;
  querySelector(selectors: string): HTMLElement | null;
  elementsFromPoint(x: number, y: number): HTMLElement[];
}

interface Performance {
  getEntriesByType(type: "navigation"): PerformanceNavigationTiming[];
}
