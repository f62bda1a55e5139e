// Where in the manual the page is: "#/manual?page=scenarios&at=variants". With no page, it shows the contents.
// The build uses this too, so it imports nothing that needs a browser.

export interface ManualPlace {
  page?: string;
  /** The anchor of a heading. */
  at?: string;
}

export function manualAddress({ page, at }: ManualPlace): string {
  return `#/manual${page ? `?page=${encodeURI(page)}` : ""}${page && at ? `&at=${encodeURIComponent(at)}` : ""}`;
}
