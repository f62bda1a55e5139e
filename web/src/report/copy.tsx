// A report's text on the clipboard, for pasting into a blog's editor.
import { render } from "preact";
import { Part } from "./Part";
import { type Block, captionOf, linesOf, type Report } from "./report";

function plainText(block: Block): string {
  if (block.route) return `[${captionOf(block)}]`;
  if (block.rows) return block.rows.map((row) => row.join("\t")).join("\n");
  return linesOf(block).join(block.kind === "list" ? "\n" : "\n\n");
}

/** It is done through the copy event because a tablet's page, which is plain HTTP, has no `navigator.clipboard`. */
export function copyReport(report: Report): void {
  const blocks = report.blocks.filter((block) => !block.left_out && plainText(block));
  const holder = document.createElement("div");
  render(
    blocks.map((block) => <Part key={block.id} block={block} forBlog />),
    holder,
  );
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/html", holder.innerHTML);
    event.clipboardData?.setData("text/plain", blocks.map(plainText).join("\n\n"));
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("This browser would not copy it. Save it as a web page, and copy from that.");
}
