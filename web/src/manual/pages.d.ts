// The build makes this module, and tells the bundler where it is.
declare module "manual-pages" {
  const manual: { contents: import("./types").Chapter[]; pages: import("./types").Page[] };
  export default manual;
}
