/** Begins the address of a scenario that was sent as a link. */
export const SHARED = "#/shared";
