// The ways to take a report away. Each tells the game where it ended, for "since the last report".
import { useState } from "preact/hooks";
import { Problem } from "../parts/Dialog";
import { download } from "../parts/download";
import { useTask } from "../parts/hooks";
import { request, requestFile } from "../server";
import { bundle } from "./bundle";
import { copyReport } from "./copy";
import { type Report, reportRoute } from "./report";
import type { Rewrites } from "./rewrites";

export function Publishing({ report, rewrites }: { report: Report; rewrites: Rewrites }) {
  const task = useTask();
  const [news, setNews] = useState("");
  const pictures = report.blocks.filter((block) => block.number).length;
  async function mark(done: string): Promise<void> {
    setNews(done);
    if (report.last > 0) await request("POST", `games/${report.game}/report/mark`, { last: report.last });
  }
  async function savePage(): Promise<void> {
    await rewrites.saveAll();
    download(`report-${report.game}.html`, await requestFile(reportRoute(report, "html")));
    await mark("");
  }
  async function copy(): Promise<void> {
    // A browser copies only in direct answer to a tap, so this cannot wait for the saving.
    copyReport(rewrites.inserted(report));
    await rewrites.saveAll();
    await mark(`Copied. Paste it into your blog${pictures ? ", and put each picture where its number is" : ""}.`);
  }
  async function savePictures(): Promise<void> {
    await rewrites.saveAll();
    const zip = await bundle(report, (number) => setNews(`Making picture ${number} of ${pictures}…`));
    download(`report-${report.game}.zip`, zip);
    await mark("Saved: the numbered pictures, and the text as Markdown.");
  }
  return (
    <>
      <div class="button-row">
        <button type="button" class="primary" disabled={task.busy} onClick={() => task.run(savePage)}>
          Save as a web page
        </button>
        <button type="button" onClick={() => task.run(copy)}>
          Copy the text for a blog
        </button>
        <button type="button" disabled={task.busy} onClick={() => task.run(savePictures)}>
          Save pictures and Markdown
        </button>
      </div>
      <p class="help" role="status">
        {(!task.error && news) || "Tap a pencil to put anything in your own words, or to leave it out."}
      </p>
      <Problem text={task.error} />
    </>
  );
}
