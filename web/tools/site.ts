/** Puts the site together. Usage, from web/: node site.mjs CODE SITE, where the folder CODE has the bundled client, its
 * workers and the program. src/site/worker/offline.ts says why the site is laid out as it is. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [code, site] = process.argv.slice(2);
if (!code || !site) throw new Error("Name the folder of code, and the site's.");

/**
 * The server's own policy, with two differences. Pictures and printed pages are blobs, which inherit it and carry their
 * own styles. And Firefox will not let a page pass the program from one worker to another unless it may run it too.
 */
const POLICY =
  "default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; " +
  "style-src 'self' 'unsafe-inline'; font-src 'self' data:; connect-src 'self'; manifest-src 'self'; " +
  "img-src 'self' data: blob:; frame-src blob:";

const source = (name: string) => readFileSync(`src/${name}`, "utf8");

function replaced(text: string, old: string | RegExp, by: string): string {
  const result = text.replace(old, by);
  if (result === text) throw new Error(`The site's page needs ${old} to change, and it is not there.`);
  return result;
}

const manifest = JSON.parse(source("manifest.webmanifest"));

/** On a plain ground, and small enough for any system to cut it to its own shape. */
function icon(side: number): Buffer {
  const [inner, margin] = [Math.round(side * 0.74), Math.round(side * 0.13)];
  const page = [`--page-width=${side}`, `--page-height=${side}`, `--left=${margin}`, `--top=${margin}`];
  const picture = [`--width=${inner}`, `--height=${inner}`, `--background-color=${manifest.theme_color}`];
  return execFileSync("rsvg-convert", [...page, ...picture, "src/icon.svg"]);
}

function pageFor(version: string): string {
  let page = replaced(source("index.html"), /"(main\.css|main\.js|start\.js)"/g, `"${version}/$1"`);
  page = replaced(page, "See that Sandtable is running on your computer", "See that you have a network");
  page = replaced(page, ' crossorigin="use-credentials"', "");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="referrer" content="no-referrer">',
    '<link rel="apple-touch-icon" href="icon-180.png">',
  ];
  return replaced(page, "<title>", `${head.join("\n    ")}\n    <title>`);
}

const digestOf = (contents: Buffer | string) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

for (const side of [192, 512])
  manifest.icons.push({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  });
const shared: Record<string, Buffer | string> = {
  "icon.svg": source("icon.svg"),
  "manifest.webmanifest": JSON.stringify(manifest),
  ...Object.fromEntries([180, 192, 512].map((side) => [`icon-${side}.png`, icon(side)])),
};
const {
  "offline.js": offline,
  "licences.txt": licences = "",
  ...own
} = Object.fromEntries(readdirSync(code).map((name) => [name, readFileSync(join(code, name))]));
const everything = [pageFor("0"), offline ?? "", ...Object.entries({ ...shared, ...own }).flat()];
const version = `version-${createHash("sha256").update(everything.map(digestOf).join()).digest("hex").slice(0, 12)}`;

const kept = {
  ...shared,
  ...Object.fromEntries(Object.entries(own).map(([name, bytes]) => [`${version}/${name}`, bytes])),
};
const digests = Object.fromEntries(Object.entries(kept).map(([name, contents]) => [name, digestOf(contents)]));
rmSync(site, { recursive: true, force: true });
for (const [name, contents] of Object.entries({
  ...kept,
  "index.html": pageFor(version),
  "offline.js": `const VERSION = "${version}", FILES = ${JSON.stringify(digests)};\n${offline}`,
  "licences.txt": licences,
})) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), contents);
}
