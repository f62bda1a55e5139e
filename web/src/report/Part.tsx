// One block of a report, as it reads.
import type { ComponentChildren } from "preact";
import { Picture } from "../parts/Picture";
import { TextTable } from "../parts/TextTable";
import { type Block, captionOf, linesOf } from "./report";

/** `forBlog` marks where a picture goes, in place of showing it. A page has a title of its own, above the report's. */
export function Part({ block, forBlog }: { block: Block; forBlog?: boolean }) {
  const paragraphs = linesOf(block).map((line, at) => <p key={at}>{line}</p>);
  switch (block.kind) {
    case "heading": {
      const Heading = `h${(block.level ?? 2) + (forBlog ? 0 : 1)}` as "h2";
      return <Heading>{block.text}</Heading>;
    }
    case "paragraph":
      return <>{paragraphs}</>;
    case "note":
      return <blockquote>{paragraphs}</blockquote>;
    case "list":
      return (
        <ul>
          {linesOf(block).map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ul>
      );
    case "table":
      return <TextTable rows={block.rows ?? []} />;
    default:
      return forBlog ? (
        <p>
          <em>[{captionOf(block)}]</em>
        </p>
      ) : (
        <figure>
          {!block.left_out && (
            <Picture route={block.route ?? ""} alt={block.kind === "map" ? "A map" : "A photo"} lazy />
          )}
          <figcaption>{captionOf(block)}</figcaption>
        </figure>
      );
  }
}

/** Each block in turn, but with a map that is `paired` set beside the next. */
export function Paired({ blocks, show }: { blocks: Block[]; show(block: Block): ComponentChildren }) {
  return blocks.map((block, at) => {
    if (blocks[at - 1]?.paired) return null;
    return block.paired ? (
      <div key={block.id} class="pair">
        {blocks.slice(at, at + 2).map(show)}
      </div>
    ) : (
      show(block)
    );
  });
}
