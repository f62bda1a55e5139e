// The manual, as tools/manual.ts writes it.

/** A heading, and all that follows it up to the next. A page's first has its title. */
export interface Section {
  heading: string;
  anchor: string;
  level: number;
  html: string;
}

export interface Page {
  /** Its path within docs/, without the extension: "rules/ecw". */
  id: string;
  title: string;
  sections: Section[];
}

export interface Chapter {
  title: string;
  entries: { page: string; about: string }[];
}
