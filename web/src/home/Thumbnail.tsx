/** A game with no board has an empty picture, and the backdrop shows through. */
export function Thumbnail({ route }: { route: string }) {
  return (
    <div class="thumbnail">
      <img src={`/api/${route}`} alt="" loading="lazy" />
    </div>
  );
}
